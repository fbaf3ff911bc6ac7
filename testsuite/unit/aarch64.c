#include "decoded.h"
#include "test.h"

#define ISA (&ap_isa_aarch64)

static const decoded_case CASES[] = {
    {"add x0, x1, #0x10", "add x,x,imm", "x0 <- x1", "x0=x1+16"},
    {"ADD X0, X1, 1, LSL #12", "add x,x,imm", "x0 <- x1", "x0=x1+4096"},
    {"sub sp, sp, #(4 * 8 + 1<<4)", "sub x,x,imm", "sp <- sp", "sp=sp-48"},
    {"add x0, x1, w2, sxtw 3", "add x,x,w,extend", "x0 <- x1 x2", "x0=x1+x2*8"},
    {"add w0, w1, w2, uxtb", "add w,w,w,extend", "x0 <- x1 x2", ""},
    {"subs x0, x1, x2, lsl 2", "subs x,x,x,lsl", "x0 NZCV <- x1 x2", "x0=x1+x2*-4"},
    {"add x0, x1, x2, lsr 2", "add x,x,x,shift", "x0 <- x1 x2", ""},
    {"add x0, x1, x2, lsl 0", "add x,x,x", "x0 <- x1 x2", "x0=x1+x2*1"},
    {"add x0, x0, :lo12:.LANCHOR0+8", "add x,x,imm", "x0 <- x0", "x0=&.LANCHOR0+8"},
    {"sbfiz x0, x1, 3, 32", "sbfiz x,x,imm,imm", "x0 <- x1", "x0=x1*8"},
    {"mov w0, 0xffffffff", "mov w,imm", "x0 <-", "x0=-1"},
    {"mov x0, xzr", "mov x,0", "x0 <-", "x0=0"},
    {"movk x0, 0x1234, lsl 16", "movk x,imm", "x0 <- x0", ""},
    {"madd x0, x1, x2, x3", "madd x,x,x,x", "x0 <- x1 x2 +x3", ""},
    {"adcs x0, x1, xzr", "adcs x,x,x", "x0 NZCV <- x1 C", ""},
    {"ccmp x2, x3, #4, lt", "ccmp x,x,imm,cond", "NZCV <- x2 x3 NV", ""},
    {"cset w0, hi", "cset w,cond", "x0 <- ZC", ""},
    {"mrs x0, nzcv", "mrs x,imm", "x0 <- NZCV", ""},
    {"bne .L3", "b.cond label", "<- Z", ""},
    {"b.first .L3", "b.cond label", "<- N", ""},
    {"tbz w1, #3, 40 <f<a, b>+0x10>", "tbz w,imm,label", "<- x1", ""},
    {"ret", "ret", "<- x30", ""},

    {"ldr w3, [x1], #4", "ldr w,m", "x3 @x1 <- @x1", "load 4/1 x1; x1=x1+4"},
    {"stp q0, q1, [sp, -32]!", "stp q,q,m", "@sp <- >v0 >v1 @sp", "store 32/2 sp-32; sp=sp-32"},
    {"ldpsw x0, x1, [x2, 8]", "ldpsw x,x,m", "x0 x1 <- @x2", "load 8/2 x2+8"},
    {"ldursh w0, [x1, #-2]", "ldrsh w,m", "x0 <- @x1", "load 2/1 x1-2"},
    {"ldr d1, [x2, w5, sxtw 3]", "ldr d,m", "v1 <- @x2 @x5", "load 8/1 x2+x5*8"},
    {"ldr x0, [x1, #:lo12:total]", "ldr x,m", "x0 <- @x1", "load 8/1 &total"},
    {"ldr x0, [x0, :got_lo12:total]", "ldr x,m", "x0 <- @x0", "load 8/1 &:got_lo12:total"},
    {"ldr d0, .LC0", "ldr d,m", "v0 <-", "load 8/1 &.LC0"},
    {"stnp x0, xzr, [x1]", "stnp x,x,m", "<- >x0 @x1", "store 16/2 x1 non-temporal"},
    {"prfm PLDL1KEEP, [x0, 64]", "prfm imm,m", "<- @x0", "prefetch 1/1 x0+64"},
    {"ldaddalh w0, w1, [x2]", "ldaddalh w,w,m", "x1 <- x0 @x2", "update 2/1 x2"},
    {"stadd x0, [x2]", "stadd x,m", "<- x0 @x2", "update 8/1 x2"},
    {"casp x0, x1, x2, x3, [x4]", "casp x,x,x,x,m", "x0 x1 <- x0 x1 x2 x3 @x4", "update 16/2 x4"},
    {"stlxr w0, x1, [x2]", "stlxr w,x,m", "x0 <- >x1 @x2", "store 8/1 x2"},

    {"ld1 {v31.2d - v1.2d}, [x0], x2", "ld1 {v.2d}x3,m", "v31 v0 v1 @x0 <- @x0 @x2",
     "load 48/3 x0; x0=x0+x2*1"},
    {"ld2 { v0.s, v1.s }[1], [x0]", "ld2 {v.s}x2[i],m", "v0 v1 <- v0 v1 @x0", "load 8/2 x0"},
    {"ld1r {v0.8h}, [x0]", "ld1r v.8h,m", "v0 <- @x0", "load 2/1 x0"},
    {"fmla v0.4s, v1.4s, v2.4s[1]", "fmla v.4s,v.4s,v.s[i]", "v0 <- +v0 v1 v2", ""},
    {"ins v0.d[1], x1", "mov v.d[i],x", "v0 <- v0 x1", ""},
    {"mov w0, v1.s[2]", "umov w,v.s[i]", "x0 <- v1", ""},
    {"xtn2 v0.16b, v1.8h", "xtn2 v.16b,v.8h", "v0 <- v0 v1", ""},
    {"trn2 v0.4s, v1.4s, v2.4s", "trn2 v.4s,v.4s,v.4s", "v0 <- v1 v2", ""},
    {"bic v0.4s, #255, lsl #8", "bic v.4s,imm", "v0 <- v0", ""},
    {"movi v0.2d, #0000000000000000", "movi v.2d,0", "v0 <-", ""},
    {"fmov d2, 3.0e+0", "fmov d,imm", "v2 <-", ""},

    {"ld1d z0.d, p0/z, [x1, #-2, mul vl]", "ld1d z.d,p/z,m", "v0 <- @p0 @x1",
     "load 64/1 x1-128 masked"},
    {"ld1sb { z0.s }, p0/z, [x1, #1, mul vl]", "ld1sb z.s,p/z,m", "v0 <- @p0 @x1",
     "load 16/1 x1+16 masked"},
    {"st2w {z0.s, z1.s}, p1, [x1, #2, mul vl]", "st2w {z.s}x2,p,m", "<- >v0 >v1 @p1 @x1",
     "store 128/2 x1+128 masked"},
    {"ld1w z0.s, p0/z, [x1, z2.s, sxtw 2]", "ld1w z.s,p/z,mxz", "v0 <- @p0 @x1 @v2",
     "load 64/16 x1+v2*4 masked scattered"},
    {"ld1rqd z0.d, p0/z, [x1]", "ld1rqd z.d,p/z,m", "v0 <- @p0 @x1", "load 16/1 x1 masked"},
    {"str p4, [sp, #3, mul vl]", "str p,m", "<- >p4 @sp", "store 8/1 sp+24"},
    {"adr z0.d, [z1.d, z2.d, lsl 3]", "adr z.d,mz", "v0 <- v1 v2", ""},
    {"fneg z2.s, p1/m, z1.s", "fneg z.s,p/m,z.s", "v2 <- v2 p1 v1", ""},
    {"fadd z0.d, p0/m, z0.d, z1.d", "fadd z.d,p/m,z.d,z.d", "v0 <- p0 v0 v1", ""},
    {"fmad z4.d, p0/m, z5.d, z6.d", "fmad z.d,p/m,z.d,z.d", "v4 <- v4 p0 v5 +v6", ""},
    {"movprfx z0.d, p0/z, z1.d", "movprfx z.d,p/z,z.d", "v0 <- p0 v1", ""},
    {"whilelo p0.d, x3, x0", "whilelo p.d,x,x", "p0 NZCV <- x3 x0", ""},
    {"cmpne p1.s, p0/z, z0.s, #0", "cmpne p.s,p/z,z.s,imm", "p1 NZCV <- p0 v0", ""},
    {"fcmgt p1.s, p0/z, z0.s, #0.0", "fcmgt p.s,p/z,z.s,imm", "p1 <- p0 v0", ""},
    {"ptrue p0.b, vl64", "ptrue p.b", "p0 <-", ""},
    {"incd x3", "incd x", "x3 <- x3", "x3=x3+8"},
    {"decw x3, all, mul #2", "decw x", "x3 <- x3", "x3=x3-32"},
    {"cntb x3", "cntb x", "x3 <-", "x3=64"},
    {"addvl sp, sp, #-2", "addvl x,x,imm", "sp <- sp", "sp=sp-128"},
    {"rdffrs p0.b, p1/z", "rdffrs p.b,p/z", "p0 NZCV <- p1 ffr", ""},
};

TEST(forms_roles_and_values_at_512_bits)
{
    for (size_t i = 0; i < AP_COUNT(CASES); i++)
        check_decoded(arena, ISA, 512, &CASES[i]);
}

TEST(arithmetic)
{
    static const struct {
        const char *text;
        unsigned bits, arithmetic, precision, lanes, bytes;
    } rows[] = {
        {"fmadd d0, d1, d2, d3", 512, AP_FP_MULTIPLY_ADD, AP_DOUBLE, 1, 0},
        {"fmul v0.2s, v1.2s, v2.s[0]", 512, AP_FP_MULTIPLY, AP_SINGLE, 2, 8},
        {"fmla v0.8h, v1.8h, v2.8h", 512, AP_FP_MULTIPLY_ADD, AP_HALF, 8, 16},
        {"fmlal v0.4s, v1.4h, v2.4h", 128, AP_FP_MULTIPLY_ADD, AP_SINGLE, 4, 16},
        {"faddp d0, v1.2d", 128, AP_FP_ADD, AP_DOUBLE, 1, 16},
        {"fmad z0.h, p0/m, z1.h, z2.h", 512, AP_FP_MULTIPLY_ADD, AP_HALF, 32, 64},
        {"fdivr z0.d, p0/m, z0.d, z2.d", 256, AP_FP_DIVIDE, AP_DOUBLE, 4, 32},
        {"fadda d0, p0, d0, z1.d", 512, AP_FP_ADD, AP_DOUBLE, 8, 64},
        {"fmaxv s0, p0, z1.s", 128, AP_FP_MIN_MAX, AP_SINGLE, 3, 16},
        {"mla v0.4s, v1.4s, v2.4s", 128, AP_NO_ARITHMETIC, 0, 0, 16},
    };
    for (size_t i = 0; i < AP_COUNT(rows); i++) {
        test_context("%s", rows[i].text);
        const ap_insn *insn = decoded_last(arena, ISA, rows[i].bits, rows[i].text);
        CHECK_EQUAL(insn->arithmetic, rows[i].arithmetic);
        CHECK_EQUAL(insn->precision, rows[i].precision);
        CHECK_EQUAL(insn->lanes, rows[i].lanes);
        CHECK_EQUAL(insn->vector_bytes, rows[i].bytes);
    }
}

TEST(control_flow)
{
    CHECK_STRING(decoded_last(arena, ISA, 128, "cbnz x0, 1b")->target, "1b");
    CHECK_STRING(decoded_last(arena, ISA, 128, "b.ne 18 <f+0x18>")->target, "18 <f+0x18>");
    CHECK_STRING(decoded_last(arena, ISA, 128, "cbz w0, b4 <f+0xb4>")->target, "b4 <f+0xb4>");
    CHECK_STRING(decoded_last(arena, ISA, 128, "bl d1")->target, "d1");
    CHECK_EQUAL(decoded_last(arena, ISA, 128, "bls .L2")->control, AP_BRANCH);
    CHECK_EQUAL(decoded_last(arena, ISA, 128, "b .L2")->control, AP_JUMP);
    CHECK_EQUAL(decoded_last(arena, ISA, 128, "br x3")->control, AP_INDIRECT_JUMP);
    CHECK_EQUAL(decoded_last(arena, ISA, 128, "brk #1000")->control, AP_TRAP);
    const char *call = decoded_roles(arena, ISA, decoded_last(arena, ISA, 128, "blr x19"));
    CHECK_CONTAINS(call, "x18 x30 v0");
    CHECK_CONTAINS(call, "v7 v16");
    CHECK_CONTAINS(call, "NZCV <- x19");
}

TEST(other_text_is_refused)
{
    static const char *const texts[] = {
        "addq %rax, %rbx",
        "add rax, rbx",
        "cmp eax, 3",
        "add a0,a0,a1",
        "beq a0,a1,.L2",
        "ldr x0, [x1",
        "hello world",
        "add x0,,x1",
        "ld1 {v0.4s-v7.4s}, [x0]",
        "",
    };
    check_not_decoded(arena, ISA, texts, AP_COUNT(texts));
}

TEST(survives_damage)
{
    for (size_t i = 0; i < AP_COUNT(CASES); i++)
        decode_damaged(arena, ISA, CASES[i].text);
    decode_damaged(arena, ISA, "ld1d p0.d, p0/z, [x1, z0.d]");
}

TEST(apples_syntax_gives_the_same_forms)
{
    static const char *const cases[][2] = {
        {"fmla.4s v0, v2, v1", "fmla v0.4s, v2.4s, v1.4s"},
        {"fmul.s s0, s1, v2[1]", "fmul s0, s1, v2.s[1]"},
        {"ld2.8h { v0, v1 }, [x0], #32", "ld2 {v0.8h, v1.8h}, [x0], #32"},
        {"mov.s w8, v0[1]", "mov w8, v0.s[1]"},
        {"mov s3, v17[1]", "mov s3, v17.s[1]"},
        {"addv.4s s0, v0", "addv s0, v0.4s"},
        {"umlal2.4s v0, v1, v2[3]", "umlal2 v0.4s, v1.8h, v2.h[3]"},
        {"saddw.2d v0, v0, v1", "saddw v0.2d, v0.2d, v1.2s"},
        {"sqrshrun2.16b v0, v1, #6", "sqrshrun2 v0.16b, v1.8h, #6"},
        {"uadalp.4s v0, v1", "uadalp v0.4s, v1.8h"},
        {"udot.4s v0, v1, v2", "udot v0.4s, v1.16b, v2.16b"},
        {"sdot v0, v1, v2[1]", "sdot v0.4s, v1.16b, v2.4b[1]"},
        {"tbl.8b v0, { v1, v2 }, v3", "tbl v0.8b, {v1.16b, v2.16b}, v3.8b"},
    };
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        ap_insn apple = {.text = cases[i][0]}, usual = {.text = cases[i][1]};
        test_context("%s", apple.text);
        CHECK(ap_isa_aarch64.decode(arena, AP_SYNTAX_DETECT, &apple));
        CHECK(ap_isa_aarch64.decode(arena, AP_SYNTAX_DETECT, &usual));
        CHECK_STRING(apple.form, usual.form);
    }
}
