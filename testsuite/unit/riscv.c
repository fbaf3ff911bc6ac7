#include "decoded.h"
#include "test.h"

#define ISA (&ap_isa_riscv64)
#define E64_M2 "vsetvli t0,a0,e64,m2,ta,ma;"
#define E16_M1 "vsetvli t0,a0,e16,m1,ta,ma;"

static const decoded_case CASES[] = {
    {"addi a0,a1,-8", "addi", "a0 <- a1", "a0=a1-8"},
    {"add x10, x11, 0x10", "addi", "a0 <- a1", "a0=a1+16"},
    {"sllw a0,a1,2", "slliw", "a0 <- a1", "a0=a1*4"},
    {"c.add a0,fp", "add", "a0 <- a0 s0", "a0=a0+s0*1"},
    {"c.addi16sp sp,-32", "addi", "sp <- sp", "sp=sp-32"},
    {"addi a0,a1,0", "mv", "a0 <- a1", "a0=a1"},
    {"addi a0,zero,5", "li", "a0 <-", "a0=5"},
    {"li a0,0x12345", "li long", "a0 <-", "a0=74565"},
    {"lui a0,0xfffff", "lui", "a0 <-", "a0=-4096"},
    {"neg a0,a1", "sub", "a0 <- a1", "a0=a1*-1"},
    {"sext.w a0,a1", "addiw", "a0 <- a1", "a0=a1"},
    {"sh3add.uw a0,a1,a2", "sh3add.uw", "a0 <- a1 a2", "a0=a2+a1*8"},
    {"czero.eqz a0,a1,a2", "czero.eqz", "a0 <- a1 a2", ""},
    {"addi a0,a0,%lo(total+8)", "addi", "a0 <- a0", "a0=&total+8"},
    {"lla a0,.LANCHOR0+16", "lla", "a0 <-", "a0=&.LANCHOR0+16"},
    {"fmadd.d fa0,fa1,ft11,fs2,rne", "fmadd.d", "fa0 <- fa1 ft11 +fs2", ""},
    {"fgt.s a0,f1,f2", "flt.s", "a0 <- ft1 ft2", ""},
    {"fsflags a5", "csrrw", "<- a5", ""},
    {"csrw frm,a5", "csrrw", "<- a5", ""},
    {"csrr a0,vlenb", "csrrs", "a0 <-", "a0=32"},
    {"bgtu a0,a1,.L3", "bltu", "<- a0 a1", ""},
    {"bnez a0,10 <f+0x10>", "bne", "<- a0", ""},

    {"lhu a0,-2(a1)", "lhu", "a0 <- @a1", "load 2/1 a1-2"},
    {"fsd fa0,(sp)", "fsd", "<- >fa0 @sp", "store 8/1 sp"},
    {"sw zero,%lo(total)(a1)", "sw", "<- @a1", "store 4/1 &total"},
    {"sd a0,total,t0", "sd symbol", "t0 <- >a0", "store 8/1 &total"},
    {"amoadd.w.aqrl a0,a1,0(a2)", "amoadd.w", "a0 <- a1 @a2", "update 4/1 a2"},
    {"sc.d a0,a1,(a2)", "sc.d", "a0 <- >a1 @a2", "store 8/1 a2"},
    {"prefetch.r 64(a0)", "prefetch.r", "<- @a0", "prefetch 1/1 a0+64"},

    {"vsetvli t0,a0,e64,m2,ta,ma", "vsetvli", "t0 vl <- a0", "t0=8"},
    {"vsetvli zero,zero,e32,m1,ta,ma", "vsetvli", "<-", ""},
    {"vadd.vv v1,v2,v3", "vadd.vv e32,m1", "v1 <- v2 v3 vl", ""},
    {E64_M2 "vfmacc.vf v2,fa0,v4", "vfmacc.vf e64,m2", "v2 v3 <- +v2 +v3 fa0 v4 v5 vl", ""},
    {E16_M1 "vmadd.vv v1,v2,v3,v0.t", "vmadd.vv e16,m1", "v1 <- v1 v2 +v3 v0 vl", ""},
    {E16_M1 "vwadd.wv v2,v4,v6", "vwadd.wv e16,m1", "v2 v3 <- v4 v5 v6 vl", ""},
    {E16_M1 "vncvt.x.x.w v1,v2", "vnsrl.wx e16,m1", "v1 <- v2 v3 vl", ""},
    {E64_M2 "vsext.vf2 v2,v4", "vsext.vf2 e64,m2", "v2 v3 <- v4 vl", ""},
    {E64_M2 "vmsgt.vv v0,v2,v4", "vmslt.vv e64,m2", "v0 <- v2 v3 v4 v5 vl", ""},
    {E64_M2 "vmerge.vim v2,v4,1,v0", "vmerge.vim e64,m2", "v2 v3 <- v4 v5 v0 vl", ""},
    {E64_M2 "vfredosum.vs v1,v2,v1", "vfredosum.vs e64,m2", "v1 <- v2 v3 v1 vl", ""},
    {E64_M2 "vmand.mm v0,v2,v4", "vmand.mm e64,m2", "v0 <- v2 v4 vl", ""},
    {E64_M2 "vfmv.f.s fa0,v2", "vfmv.f.s", "fa0 <- v2", ""},
    {E16_M1 "vmv2r.v v2,v4", "vmv2r.v", "v2 v3 <- v4 v5", ""},
    {"vsetvli t0,a0,e8,m1,tu,ma;vneg.v v1,v2", "vrsub.vx e8,m1", "v1 <- v1 v2 vl", ""},
    {"vsetvli t0,a0,e8,mf2,ta,mu;vid.v v1,v0.t", "vid.v e8,mf2", "v1 <- v1 v0 vl", ""},

    {E64_M2 "vle64.v v2,(a1)", "vle64.v m2", "v2 v3 <- @a1 @vl", "load 64/1 a1"},
    {E64_M2 "vse16.v v2,0(a1),v0.t", "vse16.v mf2", "<- >v2 @a1 @v0 @vl", "store 16/1 a1 masked"},
    {"vsetivli zero,3,e32,m1,ta,ma;vle32.v v1,(a1)", "vle32.v m1", "v1 <- @a1 @vl", "load 12/1 a1"},
    {E16_M1 "vlseg3e16.v v4,(a1)", "vlseg3e16.v m1", "v4 v5 v6 <- @a1 @vl", "load 96/3 a1"},
    {E16_M1 "vsse16.v v4,(a1),a2", "vsse16.v m1", "<- >v4 @a1 @a2 @vl", "store 32/16 a1 scattered"},
    {E64_M2 "vluxei32.v v2,(a1),v4", "vluxei32.v e64,m2", "v2 v3 <- @a1 @v4 @vl",
     "load 64/8 a1 scattered"},
    {E16_M1 "vl2r.v v2,(a1)", "vl2re8.v", "v2 v3 <- @a1", "load 64/2 a1"},
    {E16_M1 "vsm.v v0,(a1)", "vsm.v", "<- >v0 @a1 @vl", "store 2/1 a1"},
};

TEST(forms_roles_and_values_at_256_bits)
{
    for (size_t i = 0; i < AP_COUNT(CASES); i++)
        check_decoded(arena, ISA, 256, &CASES[i]);
}

TEST(arithmetic)
{
    static const struct {
        const char *text;
        unsigned arithmetic, precision, lanes;
    } rows[] = {
        {"fnmsub.s fa0,fa1,fa2,fa3", AP_FP_MULTIPLY_ADD, AP_SINGLE, 1},
        {"fsqrt.d fa0,fa1", AP_FP_SQUARE_ROOT, AP_DOUBLE, 1},
        {"fcvt.d.s fa0,fa1", AP_NO_ARITHMETIC, 0, 0},
        {E64_M2 "vfnmsac.vv v2,v4,v6", AP_FP_MULTIPLY_ADD, AP_DOUBLE, 8},
        {E16_M1 "vfadd.vv v1,v2,v3", AP_FP_ADD, AP_HALF, 16},
        {E16_M1 "vfwmul.vv v2,v4,v5", AP_FP_MULTIPLY, AP_SINGLE, 16},
        {E16_M1 "vmacc.vv v1,v2,v3", AP_NO_ARITHMETIC, 0, 0},
    };
    for (size_t i = 0; i < AP_COUNT(rows); i++) {
        test_context("%s", rows[i].text);
        const ap_insn *insn = decoded_last(arena, ISA, 256, rows[i].text);
        CHECK_EQUAL(insn->arithmetic, rows[i].arithmetic);
        CHECK_EQUAL(insn->precision, rows[i].precision);
        CHECK_EQUAL(insn->lanes, rows[i].lanes);
    }
}

TEST(control_flow)
{
    static const struct {
        const char *text, *target;
        ap_control control;
    } rows[] = {
        {"blez a0,.L2", ".L2", AP_BRANCH}, {"j .L2", ".L2", AP_JUMP},
        {"jal zero,1b", "1b", AP_JUMP},    {"tail f@plt", "f@plt", AP_JUMP},
        {"call a0", "a0", AP_CALL},        {"jal ra,10 <f>", "10 <f>", AP_CALL},
        {"jalr a5", "", AP_CALL},          {"jalr zero,0(ra)", "", AP_RETURN},
        {"jr ra", "", AP_RETURN},          {"jr a5", "", AP_INDIRECT_JUMP},
        {"ebreak", "", AP_TRAP},
    };
    for (size_t i = 0; i < AP_COUNT(rows); i++) {
        test_context("%s", rows[i].text);
        const ap_insn *insn = decoded_last(arena, ISA, 128, rows[i].text);
        CHECK_EQUAL(insn->control, rows[i].control);
        CHECK_STRING(insn->target ? insn->target : "", rows[i].target);
    }
    const char *call = decoded_roles(arena, ISA, decoded_last(arena, ISA, 128, "call f"));
    CHECK_CONTAINS(call, "ra t0 t1 t2 a0");
    CHECK_CONTAINS(call, "a7 t3");
    CHECK_CONTAINS(call, "ft7 fa0");
}

TEST(other_text_is_refused)
{
    static const char *const texts[] = {
        "addq %rax, %rbx", "add rax, rbx", "ldr x0, [x1]",
        "add x0, x1, #1",  "bne .L2",      "vsetvli t0,a0,e128",
        "vle7.v v1,(a0)",  "(a0),(a1)",    "",
    };
    check_not_decoded(arena, ISA, texts, AP_COUNT(texts));
}

TEST(survives_damage)
{
    for (size_t i = 0; i < AP_COUNT(CASES); i++)
        decode_damaged(arena, ISA, CASES[i].text);
}
