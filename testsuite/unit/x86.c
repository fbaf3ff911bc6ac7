/* The x86 decoder on the spellings of compilers and disassemblers. */
#include "isa/x86/x86.h"

#include "isa/work.h"
#include "isa/x86/statement.h"
#include "test.h"

#include <inttypes.h>

static const ap_isa *const isa = &ap_isa_x86_64;

static ap_insn *decode(ap_arena *arena, const char *text)
{
    ap_insn *insn = AP_NEW(arena, ap_insn, 1);
    test_context("%s", text);
    insn->text = text;
    isa->decode(arena, AP_SYNTAX_DETECT, insn);
    return insn;
}

static void add_sum(ap_text *text, const ap_sum *sum)
{
    if (sum->base)
        ap_text_printf(text, "%s+", isa->register_name(sum->base));
    if (sum->index)
        ap_text_printf(text, "%s*%" PRId64 "+", isa->register_name(sum->index), sum->scale);
    if (sum->symbol)
        ap_text_printf(text, "%s+", sum->symbol);
    ap_text_printf(text, "%" PRId64, sum->offset);
}

/* Reads, then writes, accesses and assignments. A letter after a slash is a role other than data.
 */
static const char *effects_of(ap_arena *arena, const ap_insn *insn)
{
    static const char roles[][3] = {"", "/c", "/m", "/a", "/s"};
    ap_text text = {.arena = arena};
    for (const ap_read *read = insn->reads; read < insn->reads + insn->read_count; read++)
        ap_text_printf(&text, "%s%s ", isa->register_name(read->reg), roles[read->role]);
    ap_text_add(&text, ">");
    for (unsigned i = 0; i < insn->write_count; i++)
        ap_text_printf(&text, " %s", isa->register_name(insn->writes[i].reg));
    for (unsigned i = 0; i < insn->access_count; i++) {
        const ap_access *access = &insn->accesses[i];
        ap_text_printf(&text, " %s%s%u[", access->flags & AP_LOADS ? "L" : "",
                       access->flags & AP_STORES ? "S" : "", access->bytes);
        add_sum(&text, &access->address);
        ap_text_add(&text, "]");
    }
    for (unsigned i = 0; i < insn->assignment_count; i++) {
        ap_text_printf(&text, " %s=", isa->register_name(insn->assignments[i].reg));
        add_sum(&text, &insn->assignments[i].value);
    }
    return ap_text_string(&text);
}

TEST(tables_are_sorted)
{
    for (x86_table table = 0; table < X86_TABLE_COUNT; table++) {
        unsigned count;
        const x86_mnemonic *rows = ap_x86_table(table, &count);
        for (unsigned i = 0; i < count; i++) {
            test_context("%s", rows[i].name);
            CHECK(i == 0 || strcmp(rows[i - 1].name, rows[i].name) < 0);
            CHECK(ap_x86_find(table, rows[i].name, (unsigned)strlen(rows[i].name)) == &rows[i]);
        }
    }
}

/* The lengths are those of the GNU assembler 2.40. */
static const struct {
    const char *att, *intel, *form;
    unsigned length;
    const char *effects;
} cases[] = {
    {"addq 16+8(%rdi), %rax", "add rax, QWORD PTR 8[rdi+16]", "add r64,m64", 4,
     "rax rdi/a > rax L8[rdi+24]"},
    {"ADDL $0xffffffff, %EAX", "ADD EAX, 0FFFFFFFFH", "add r32,i", 3, "rax > rax rax=rax+-1"},
    {"subq $0xfffffffffffffff8, %rdi", "sub rdi, -8", "sub r64,i", 4, "rdi > rdi rdi=rdi+8"},
    {"subq %rsi, %rdi", "sub rdi, rsi", "sub r64,r64", 3, "rdi rsi > rdi rdi=rdi+rsi*-1+0"},
    {"xorl %r8d, %r8d", "xor r8d, r8d", "xor r32,r32", 3, "r8 r8 > r8 r8=0"},
    {"incl (1<<4)*2-010(%rsp)", "inc dword ptr [rsp + 24]", "inc m32", 4, "rsp/a > LS4[rsp+24]"},
    {"salq $3, %rcx", "sal rcx, 3", "shl r64,i", 4, "rcx > rcx rcx=rcx*8+0"},
    {"sarl %eax", "sar eax, 1", "sar r32,1", 2, "rax > rax"},
    {"shlb %cl, (%rax)", "shl BYTE PTR [rax], cl", "shl m8,cl", 2, "rax/a rcx > LS1[rax+0]"},
    {"shldq %rdx, %rax", "shld rax, rdx, cl", "shld r64,r64,cl", 4, "rax rdx rcx > rax"},
    {"movslq %edi, %rdi", "movsx rdi, edi", "movsxd r64,r32", 3, "rdi > rdi rdi=rdi+0"},
    {"movzbl 1(%rsi,%rax), %edx", "movzx edx, BYTE PTR [rsi+1+rax]", "movzx r32,m8", 5,
     "rsi/a rax/a > rdx L1[rsi+rax*1+1]"},
    {"movswq (%rbp), %rax", "movsx rax, word ptr [rbp]", "movsx r64,m16", 5,
     "rbp/a > rax L2[rbp+0]"},
    {"cltq", "cdqe", "cdqe", 2, "rax > rax rax=rax+0"},
    {"movb %sil, %al", "mov al, sil", "mov r8,r8", 3, "rsi rax/m > rax"},
    {"movl $.LC0+4, %edi", "mov edi, OFFSET FLAT:.LC0+4", "mov r32,i", 5, "> rdi rdi=.LC0+4"},
    {"movabsq $\".rodata.cst8\", %rax", "movabs rax, offset \".rodata.cst8\"", "mov r64,i", 10,
     "> rax rax=\".rodata.cst8\"+0"},
    {"movq %fs:n@tpoff, %rax", "mov rax, QWORD PTR fs:n@tpoff", "mov r64,m64", 9,
     "> rax L8[fs:n@tpoff+0]"},
    {"movq %rax, 8+total(%rip)", "mov QWORD PTR total[rip+8], rax", "mov m64,r64", 7,
     "rax/s > S8[total+8]"},
    {"leaq 12(,%r9,2), %r8", "lea r8, [2*r9 + 12]", "lea r64,s+d", 8, "r9 > r8 r8=r9*2+12"},
    {"leal (%r13,%rax), %ecx", "lea ecx, [r13+rax]", "lea r32,b+i+d", 5,
     "r13 rax > rcx rcx=r13+rax*1+0"},
    {"leaq 8(%rax), %rcx", "lea rcx, 8[rax]", "lea r64,m", 4, "rax > rcx rcx=rax+8"},
    {"imull $13, %esi", "imul esi, esi, 13", "imul r32,r32,i", 3, "rsi > rsi rsi=rsi*13+0"},
    {"mulq %rsi", "mul rsi", "mul r64", 3, "rsi rax > rax rdx"},
    {"cmovnael %esi, %eax", "cmovc eax, esi", "cmovcc r32,r32", 3, "rax rsi > rax"},
    {"seta %al", "setnbe al", "setbe r8", 3, "rax/m > rax"},
    {"pushq %r12", "push r12", "push r64", 2, "r12/s rsp/a > rsp S8[rsp+-8] rsp=rsp+-8"},
    {"lock xaddl %eax, (%rdi)", "lock xadd DWORD PTR [rdi], eax", "lock xadd m32,r32", 4,
     "rdi/a rax > rax LS4[rdi+0]"},
    {"rep bsfl %edi, %eax", "tzcnt eax, edi", "tzcnt r32,r32", 4, "rdi > rax"},
    {"movsl", "movsd", "movsd", 1, "rsi/a rdi/a > rsi rdi L4[rsi+0] S4[rdi+0] rsi=rsi+4 rdi=rdi+4"},
    {"rep stos %rax,%es:(%rdi)", "rep stosq", "rep stosq", 3,
     "rdi/a rax/s rcx > rdi rcx S8[rdi+0]"},
    {"notrack jmp *.L4(,%rax,8)", "notrack jmp [QWORD PTR .L4[0+rax*8]]", "jmp m64", 8,
     "rax/a > L8[rax*8+.L4+0]"},
    {"cs nopw 8(%rax,%rax,1)", "cs nop WORD PTR [rax+rax*1+0x8]", "nop", 7, ">"},
    {"movd %xmm0, %rax", "movq rax, xmm0", "movq r64,xmm", 5, "xmm0 > rax"},
    {"movsd (%rsi), %xmm2", "movsd xmm2, qword ptr [rsi]", "movsd xmm,m64", 4,
     "rsi/a > xmm2 L8[rsi+0]"},
    {"movhpd (%rsi), %xmm2", "movhpd xmm2, qword ptr [rsi]", "movhpd xmm,m64", 4,
     "xmm2 rsi/a > xmm2 L8[rsi+0]"},
    {"cvtsi2sdq (%rcx), %xmm0", "cvtsi2sd xmm0, QWORD PTR [rcx]", "cvtsi2sd xmm,m64", 5,
     "xmm0/m rcx/a > xmm0 L8[rcx+0]"},
    {"vsqrtsd %xmm1, %xmm2, %xmm0", "vsqrtsd xmm0, xmm2, xmm1", "vsqrtsd xmm,xmm,xmm", 4,
     "xmm2/m xmm1 > xmm0"},
    {"vcvtpd2psy (%rax), %xmm0", "vcvtpd2ps xmm0, YMMWORD PTR [rax]", "vcvtpd2ps xmm,m256", 4,
     "rax/a > xmm0 L32[rax+0]"},
    {"vcmpnlt_uqpd %ymm9, %ymm1, %ymm0", "vcmppd ymm0, ymm1, ymm9, 21", "vcmppd ymm,ymm,ymm,i", 6,
     "xmm1 xmm9 > xmm0"},
    {"vpcmpltud %zmm2, %zmm1, %k1{%k2}", "vpcmpud k1{k2}, zmm1, zmm2, 1", "vpcmpud k{k},zmm,zmm,i",
     7, "xmm1 xmm2 k2 > k1"},
    {"pblendvb %xmm0, %xmm2, %xmm1", "pblendvb xmm1, xmm2", "pblendvb xmm,xmm", 5,
     "xmm1 xmm2 xmm0 > xmm1"},
    {"vfmadd213pd %ymm2, %ymm1, %ymm0", "vfmadd213pd ymm0, ymm1, ymm2", "vfmadd213pd ymm,ymm,ymm",
     5, "xmm0 xmm1 xmm2/c > xmm0"},
    {"vaddpd 8(%rax){1to8}, %zmm1, %zmm0{%k1}", "vaddpd zmm0{k1},zmm1,QWORD BCST [rax+0x8]",
     "vaddpd zmm{k},zmm,m512", 7, "xmm0 xmm1 rax/a k1 > xmm0 L8[rax+8]"},
    {"vaddps {rn-sae}, %zmm2, %zmm1, %zmm0 {%k1} {z}", "vaddps zmm0{k1}{z},zmm1,zmm2{rn-sae}",
     "vaddps zmm{k},zmm,zmm", 6, "xmm1 xmm2 k1 > xmm0"},
    {"vgatherdpd %ymm3, (%rax,%xmm1,8), %ymm0", "vgatherdpd ymm0, QWORD PTR [rax+xmm1*8], ymm3",
     "vgatherdpd ymm,vmx,ymm", 6, "rax/a xmm1/a xmm0/m xmm3 > xmm0 xmm3 L32[rax+xmm1*8+0]"},
    {"fsubrp %st, %st(1)", "fsubp st(1), st", "fsubp st,st", 2, "st1 st0 > st1"},
    {"fmull 8(%rsp)", "fmul QWORD PTR [rsp+8]", "fmul m64", 4, "st0 rsp/a > st0 L8[rsp+8]"},
    {"fistpll (%rax)", "fistp QWORD PTR [rax]", "fistp m64", 2, "st0 rax/a > S8[rax+0]"},
};

TEST(both_syntaxes_give_one_instruction)
{
    for (size_t i = 0; i < 2 * AP_COUNT(cases); i++) {
        const ap_insn *insn = decode(arena, i % 2 ? cases[i / 2].intel : cases[i / 2].att);
        CHECK(insn->form);
        CHECK_STRING(insn->form, cases[i / 2].form);
        CHECK_EQUAL(insn->length, cases[i / 2].length);
        CHECK_STRING(effects_of(arena, insn), cases[i / 2].effects);
    }
}

TEST(printing_keeps_the_meaning)
{
    for (size_t i = 0; i < 2 * AP_COUNT(cases); i++) {
        ap_text text = {.arena = arena};
        isa->print(&text, decode(arena, i % 2 ? cases[i / 2].intel : cases[i / 2].att),
                   i % 2 ? AP_SYNTAX_ATT : AP_SYNTAX_INTEL);
        const ap_insn *insn = decode(arena, ap_text_string(&text));
        CHECK(insn->form);
        CHECK_STRING(insn->form, cases[i / 2].form);
        CHECK_STRING(effects_of(arena, insn), cases[i / 2].effects);
    }
}

TEST(details_have_a_general_form)
{
    CHECK_STRING(decode(arena, "vaddpd %zmm2, %zmm1, %zmm0{%k1}")->general_form,
                 "vaddpd zmm,zmm,zmm");
    CHECK_STRING(decode(arena, "leaq 1(%rax,%rbx,4), %rax")->general_form, "lea r64,m");
    CHECK_STRING(decode(arena, "cmovaq %rax, %rbx")->general_form, "cmovcc r64,r64");
    CHECK_STRING(decode(arena, "adcq $0, %rdx")->general_form, "adc r64,i");
    CHECK(!decode(arena, "lock incl (%rax)")->general_form);
}

TEST(branches_keep_their_targets)
{
    CHECK_STRING(decode(arena, "jne ..B1.40")->target, "..B1.40");
    CHECK_STRING(decode(arena, "jne short top")->target, "top");
    CHECK_STRING(decode(arena, "jb 4f <operator%(a[2])+0x4f>")->target,
                 "4f <operator%(a[2])+0x4f>");
    CHECK_EQUAL(decode(arena, "callq memcpy@PLT")->control, AP_CALL);
    CHECK_EQUAL(decode(arena, "jmp rax")->control, AP_INDIRECT_JUMP);
    CHECK_EQUAL(decode(arena, "jmpq *table")->control, AP_INDIRECT_JUMP);
    CHECK_EQUAL(decode(arena, "rep ret")->control, AP_RETURN);
    CHECK_EQUAL(decode(arena, "ud2")->control, AP_TRAP);
    CHECK_EQUAL(decode(arena, "jle 1b")->flags_read, ZF | SF | OF);
}

TEST(counts_arithmetic)
{
    const ap_insn *packed = decode(arena, "vfnmsub231ph %zmm2, %zmm1, %zmm0");
    CHECK(packed->arithmetic == AP_FP_MULTIPLY_ADD && packed->precision == AP_HALF);
    CHECK(packed->lanes == 32 && packed->vector_bytes == 64);
    const ap_insn *scalar = decode(arena, "divsd %xmm1, %xmm0");
    CHECK(scalar->arithmetic == AP_FP_DIVIDE && scalar->precision == AP_DOUBLE);
    CHECK(scalar->lanes == 1 && scalar->vector_bytes == 0);
}

TEST(notes_traits)
{
    CHECK(decode(arena, "vpxor %xmm1, %xmm1, %xmm0")->traits & AP_SAME_SOURCES);
    CHECK(!(decode(arena, "vpxord %zmm1, %zmm1, %zmm0{%k1}")->traits & AP_SAME_SOURCES));
    CHECK(!(decode(arena, "xorb %ah, %al")->traits & AP_SAME_SOURCES));
    CHECK(decode(arena, "cmpw $1000, %ax")->traits & AP_CHANGES_LENGTH);
    CHECK(!(decode(arena, "cmpw $100, %bx")->traits & AP_CHANGES_LENGTH));
    CHECK(!(decode(arena, "movsd %xmm1, %xmm0")->traits & AP_IS_MOVE));
}

TEST(setting_all_bits_needs_no_input)
{
    CHECK(decode(arena, "orl $-1, %eax")->reads->is_idle);
    CHECK(decode(arena, "or $0xffffffff,%eax")->reads->is_idle);
    CHECK(!decode(arena, "or $0xffff,%eax")->reads->is_idle);
}

TEST(a_minimum_is_no_shuffle)
{
    CHECK_EQUAL(ap_work_of(isa, decode(arena, "vpminsd %ymm0, %ymm1, %ymm2")), AP_WORK_VECTOR);
    CHECK_EQUAL(ap_work_of(isa, decode(arena, "minss %xmm0, %xmm1")), AP_WORK_SCALAR_FP);
    CHECK_EQUAL(ap_work_of(isa, decode(arena, "pinsrd $1, %eax, %xmm1")), AP_WORK_SHUFFLE);
}

TEST(follows_the_x87_stack)
{
    static const char *const steps[][2] = {
        {"fldl (%rax)", "rax/a > st7 L8[rax+0]"},
        {"fld %st(0)", "st7 > st6"},
        {"fmulp", "st7 st6 > st7"},
        {"faddp %st, %st(1)", "st0 st7 > st0"},
        {"fxch", "st1 st0 > st1 st0"},
    };
    ap_isa_context context = {0};
    for (size_t i = 0; i < AP_COUNT(steps); i++)
        CHECK_STRING(
            effects_of(arena, isa->in_context(arena, &context, decode(arena, steps[i][0]))),
            steps[i][1]);
}

TEST(tells_syntaxes_and_prefixes)
{
    CHECK_EQUAL(isa->syntax_of("pushq $1"), AP_SYNTAX_ATT);
    CHECK_EQUAL(isa->syntax_of("inc rax"), AP_SYNTAX_INTEL);
    CHECK_EQUAL(isa->syntax_of("jne .L3"), AP_SYNTAX_DETECT);
    CHECK(isa->is_prefix("LOCK") && isa->is_prefix("data16 rex.W"));
    CHECK(!isa->is_prefix("rep ret") && !isa->is_prefix("ret"));
}

TEST(refuses_what_is_no_instruction)
{
    static const char *const texts[] = {
        "",
        "lock",
        "addq",
        "addq %rax,",
        "movq (%rax), (%rbx)",
        "addq %r16, %rax",
        "leaq %rax, %rbx",
        "movl (%rax,%rbx,3), %eax",
        "addq $1/0, %rax",
        "jcc top",
        "fmaddpd %xmm0, %xmm1, %xmm2",
        "vaddpd %zmm0, %zmm1, %zmm2{%k1",
        "mov rax, [rbx-rcx]",
        "add x0, x1, #4",
        "addi a0, a0, 4",
    };
    for (size_t i = 0; i < AP_COUNT(texts); i++)
        CHECK(!decode(arena, texts[i])->form);
    CHECK_STRING(effects_of(arena, decode(arena, "frobq %rdi, %rax")), "rdi > rax");
}

TEST(survives_spliced_statements)
{
    for (int round = 0; round < 20000; round++) {
        const char *parts[2];
        for (int i = 0; i < 2; i++) {
            size_t pick = test_random_below(AP_COUNT(cases));
            parts[i] = round % 2 ? cases[pick].att : cases[pick].intel;
        }
        const char *text = ap_format(arena, "%.*s%s", (int)test_random_below(strlen(parts[0]) + 1),
                                     parts[0], parts[1] + test_random_below(strlen(parts[1])));
        const ap_insn *insn = decode(arena, text);
        ap_text printed = {.arena = arena};
        isa->print(&printed, insn, round % 2 ? AP_SYNTAX_INTEL : AP_SYNTAX_ATT);
        CHECK(insn->length >= 1 && insn->length <= 15);
        CHECK(!insn->form || !strpbrk(insn->form, "(|)*?"));
    }
}

TEST(inverts_branches)
{
    static const char *const rows[][3] = {{"bnd jne 1b <f+0x1b>", "jne", "je"},
                                          {"JNBE .L2", "jnbe", "jbe"},
                                          {"jpe,pt .L2", "jpe", "jnp"}};
    for (size_t i = 0; i < AP_COUNT(rows); i++) {
        ap_insn insn = {.text = rows[i][0]};
        CHECK(ap_isa_x86_64.decode(arena, AP_SYNTAX_ATT, &insn));
        CHECK_STRING(ap_x86_branch_mnemonic(arena, &insn, false), rows[i][1]);
        CHECK_STRING(ap_x86_branch_mnemonic(arena, &insn, true), rows[i][2]);
    }
}

TEST(evaluates_immediates)
{
    ap_insn insn = {.text = "cmpq $4*250, 8(%rax,%rbx)"};
    CHECK(ap_isa_x86_64.decode(arena, AP_SYNTAX_ATT, &insn));
    CHECK_EQUAL(ap_x86_immediate(&insn), 1000);
}

TEST(masks_and_elements_go_to_and_from_wide_registers)
{
    static const char *const cases[][2] = {
        {"pmovmskb %xmm1, %rax", "pmovmskb r32,xmm"},
        {"vmovmskpd %ymm1, %r9", "vmovmskpd r32,ymm"},
        {"pextrw $1, %xmm1, %rax", "pextrw r32,xmm,i"},
        {"vpinsrb $1, %rax, %xmm1, %xmm2", "vpinsrb xmm,xmm,r32,i"},
        {"pextrq $1, %xmm1, %rax", "pextrq r64,xmm,i"},
    };
    for (size_t i = 0; i < AP_COUNT(cases); i++) {
        ap_insn insn = {.text = cases[i][0]};
        CHECK(ap_isa_x86_64.decode(arena, AP_SYNTAX_ATT, &insn));
        CHECK_STRING(insn.form, cases[i][1]);
    }
}
