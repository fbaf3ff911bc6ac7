/* Reading assembly text: statements, directives, macros, markers and disassemblies. */
#include "isa/layout.h"
#include "parsed.h"
#include "test.h"

#include <string.h>

typedef struct row {
    ap_isa_id isa;
    const char *text, *expected;
} row;

/* "line:text" for each instruction, with ? after an unknown one, then the regions; or the error. */
static const char *describe(ap_arena *arena, ap_isa_id isa, const char *text, size_t length)
{
    ap_listing listing;
    ap_error error;
    ap_read_options options = {.isa = ap_isa_by_id(isa), .name = "in.s", .is_from_user = true};
    if (!ap_read_listing(arena, &options, text, length, &listing, &error))
        return ap_copy_text(arena, error.message);
    ap_text out = {.arena = arena};
    for (size_t i = 0; i < listing.insn_count; i++)
        ap_text_printf(&out, "%s%u:%s%s", i ? "|" : "", listing.insns[i].line,
                       listing.insns[i].text, listing.insns[i].form ? "" : "?");
    for (size_t i = 0; i < listing.layout->region_count; i++) {
        const ap_region *region = &listing.layout->regions[i];
        ap_text_printf(&out, " %s[%u,%u)", region->name ? region->name : "", region->first,
                       region->end);
    }
    return ap_text_string(&out);
}

static void check_rows(ap_arena *arena, const row *rows, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        test_context("%s", rows[i].text);
        CHECK_STRING(describe(arena, rows[i].isa, rows[i].text, strlen(rows[i].text)),
                     rows[i].expected);
    }
}

static const row statements[] = {
    {AP_X86_64, "\xef\xbb\xbf\tincq\t %rax \r\n\r\nnop", "1:incq %rax|3:nop"},
    {AP_X86_64, "nop\rnop\r", "1:nop|2:nop"},
    {AP_X86_64, "incq\xc2\xa0%rax", "1:incq %rax"},
    {AP_X86_64, "a: b: nop; incq %rax # nop; nop", "1:nop|1:incq %rax"},
    {AP_X86_64, "/* nop\nnop */ incq /* x */ %rax // nop", "2:incq %rax"},
    {AP_X86_64, ".ascii \"a;nop#\\\"/*\"; incq %rax", "1:incq %rax"},
    {AP_X86_64, "\"a b#1\": nop", "1:nop"},
    {AP_X86_64, "top: ; the loop\n inc rax ; one more", "2:inc rax"},
    {AP_X86_64, ".intel_syntax noprefix\ninc rax; inc rbx", "2:inc rax|2:inc rbx"},
    {AP_X86_64, "; \xe2\x94\x8c @ array.jl:8 within `getindex'\nincq %rax", "2:incq %rax"},
    {AP_X86_64, "#APP\n; incq %rax\n#NO_APP\n; a remark", "2:incq %rax"},
    {AP_X86_64, "lock\n incq (%rax)\nrep; movsb", "1:lock incq (%rax)|3:rep movsb"},
    {AP_X86_64, "nop; nop", "1:nop|1:nop"},
    {AP_X86_64, "nop ; first\ntop: inc rax", "1:nop|2:inc rax"},
    {AP_X86_64, "1: nop; jne 1b\n1: nop; ret", "1:nop|1:jne 1b|2:nop|2:ret"},
    {AP_X86_64, "1: nop\n2: jne 1b", "1:nop|2:jne 1b"},
    {AP_X86_64, "rep; nop", "1:rep nop"},
    {AP_X86_64, "..B1.7: # Preds ..B1.6\n incq %r15 #12.5", "2:incq %r15"},
    {AP_X86_64, "bits 64\nsection .text\nglobal f\nf PROC\nalign 16\nret\nf ENDP", "6:ret"},
    {AP_X86_64, "add proc\njne ends\nje proc\nadd ENDP\n_TEXT ENDS", "2:jne ends|3:je proc"},
    {AP_AARCH64, "# define it\n add x0, x0, #1 // one\n# 1 \"a.c\"", "2:add x0, x0, #1"},
    {AP_AARCH64, "; %bb.0:\nLBB0_1: ; =>This Inner Loop\n ret ; done", "3:ret"},
    {AP_AARCH64, "nop; nop", "1:nop|1:nop"},
    {AP_RISCV64, "addi a0,a0,1 # one", "1:addi a0,a0,1"},
};

TEST(splits_statements)
{
    check_rows(arena, statements, AP_COUNT(statements));
}

static const row data[] = {
    {AP_X86_64, ".byte 0x0f, 0x01\n.byte 0xf9\nnop", "1:.byte 0x0f, 0x01?|3:nop"},
    {AP_X86_64, ".byte 15\n.byte 31\n.byte 64\n.byte 0\nret", "1:.byte 15|5:ret"},
    {AP_X86_64, ".value 0x6666\nrex64\ncall f@PLT", "2:rex64 call f@PLT"},
    {AP_X86_64, ".data\nx: .byte 1\n.text\nret", "4:ret"},
    {AP_X86_64, "nop\n.pushsection .rodata\n.long 1\n.popsection\n.long 2", "1:nop|5:.long 2?"},
    {AP_X86_64, ".section .boot,\"ax\"\n.byte 1\n.previous\n.section .x,\"a\"\n.byte 2",
     "2:.byte 1?"},
    {AP_AARCH64, ".inst 0x1\n.inst 0x2", "1:.inst 0x1?|2:.inst 0x2?"},
    {AP_RISCV64, ".insn r 0x33, 0, 0, a0, a1, a2", "1:.insn r 0x33, 0, 0, a0, a1, a2?"},
};

TEST(bytes_in_code_are_never_free)
{
    check_rows(arena, data, AP_COUNT(data));
}

static const row macros[] = {
    {AP_X86_64, ".set N, 1 + 1\n.rept N\nnop\n.endr", "3:nop|3:nop"},
    {AP_X86_64, ".rept 2; .rept 0; ret; .endr; nop; .endr", "1:nop|1:nop"},
    {AP_X86_64, ".irp r, 8, 9\nincq %r\\r\n.endr", "2:incq %r8|2:incq %r9"},
    {AP_X86_64, ".irpc r, 89\nincl %r\\r\\()d\n.endr", "2:incl %r8d|2:incl %r9d"},
    {AP_X86_64, ".macro m a, b=%rbx\naddq \\a, \\b\n.endm\nm (%rdi,%rax)\nm b=%rcx, a=$1",
     "4:addq (%rdi,%rax), %rbx|5:addq $1, %rcx"},
    {AP_X86_64, ".macro m n\n.if \\n\nnop\nm \\n-1\n.endif\n.endm\nm 2", "7:nop|7:nop"},
    {AP_X86_64, ".if 1 > 2\nret\n.elseif 2 == 2\nnop\n.else\nret\n.endif", "4:nop"},
    {AP_X86_64, ".ifdef X\n.if 1\nret\n.else\nret\n.endif\n.else\nnop\n.endif", "8:nop"},
    {AP_X86_64, ".IF 1\nnop\n.ELSE\n.IF 1\n.ENDIF\nret\n.ENDIF", "2:nop"},
    {AP_X86_64, ".macro m n\nnop\n.if \\n\n.exitm\n.endif\nret\n.endm\nm 1\nm 0",
     "8:nop|9:nop|9:ret"},
    {AP_X86_64, ".rept 3\nnop\n.exitm\n.endr\n.exitm\n.rept 1\nret\n.endr", "2:nop|7:ret"},
    {AP_X86_64, ".rept what\nnop\n.endr", "1:.rept what?"},
    {AP_X86_64, ".if what\nnop\n.else\nret\n.endif", "1:.if what?"},
    {AP_AARCH64, "sum .req v3\nfadd sum.2d, sum.2d, v1.2d", "2:fadd sum.2d, sum.2d, v1.2d"},
    {AP_X86_64, "nop\n.rept 3\nnop", "in.s:2: '.rept 3' is never ended"},
    {AP_X86_64, ".if 0\nnop", "in.s:1: this condition has no '.endif'"},
    {AP_X86_64, ".macro m\nm\n.endm\nm", "in.s:4: macros are nested more than 64 deep"},
    {AP_X86_64, ".rept 1 << 60\n.endr", "in.s:1: macros and repetitions expand to more than 4 MiB"},
};

TEST(expands_macros)
{
    check_rows(arena, macros, AP_COUNT(macros));
}

TEST(constants_take_their_value_at_the_time)
{
    ap_listing listing =
        parsed_listing(arena, AP_X86_64, "at = 0\n.rept 2\nincq at(%rdi)\n.set at, at+8\n.endr");
    CHECK_EQUAL(listing.insns[0].accesses[0].address.offset, 0);
    CHECK_EQUAL(listing.insns[1].accesses[0].address.offset, 8);
}

TEST(constants_and_aliases_hold_in_every_instruction)
{
    ap_listing listing = parsed_listing(arena, AP_X86_64, "at = 8\nlock\nincq at(%rdi)");
    CHECK_EQUAL(listing.insns->accesses->address.offset, 8);

    listing = parsed_listing(arena, AP_AARCH64, "sum .req z0\nfmla sum.d, p0/m, z1.d, z1.d");
    CHECK(
        listing.isa->in_context(arena, &(ap_isa_context){.vector_bits = 512}, listing.insns)->form);
}

static const row markers[] = {
    {AP_X86_64, "ret\n# OSACA-BEGIN\nnop\n# OSACA-END\nret", "1:ret|3:nop|5:ret [1,2)"},
    {AP_X86_64, "# LLVM-MCA-BEGIN a b\nnop\n# LLVM-MCA-BEGIN c\nret\n# LLVM-MCA-END a b\nnop",
     "2:nop|4:ret|6:nop a b[0,2) c[1,3)"},
    {AP_X86_64, "# LLVM-MCA-BEGIN a\nnop\n# LLVM-MCA-END\nret\n# LLVM-MCA-END",
     "2:nop|4:ret a[0,1)"},
    {AP_X86_64, "nop\n# OSACA-END\nret", "1:nop|3:ret [0,1)"},
    {AP_X86_64, "# see OSACA-BEGIN\nnop", "2:nop"},
    {AP_X86_64, "nop\n# LLVM-MCA-END x", "in.s:2: the region 'x' ends here, but never began"},
    {AP_X86_64,
     "movl $111,%ebx\n.byte 100\n.byte 103\n.byte 144\nnop\nmovl $222,%ebx\n.byte 100,103,144\nret",
     "5:nop|8:ret [0,1)"},
    {AP_X86_64, ".byte 0x0F, 0x0B\nmov ebx, 0x6f\n.byte 0x64, 0x67, 0x90\nnop", "4:nop [0,1)"},
    {AP_X86_64, "movl $111, %ebx\nnop", "1:movl $111, %ebx|2:nop"},
    {AP_AARCH64, "mov x1, #111\n.byte 213,3,32,31\nnop\nmov x1, #222\n.byte 213,3,32,31\nret",
     "3:nop|6:ret [0,1)"},
    {AP_AARCH64, "ret\n// OSACA-BEGIN\nnop", "1:ret|3:nop [1,2)"},
    {AP_RISCV64, "li a1, 111\n.byte 19,0,0,0\nnop", "3:nop [0,1)"},
};

TEST(finds_marked_regions)
{
    check_rows(arena, markers, AP_COUNT(markers));
}

static const row disassemblies[] = {
    {AP_X86_64, "00 <f>:\n 0:\t48 ff c0 \tinc    %rax\nint x;\n 3:\t75 fb \tjne 0 <f>",
     "2:inc %rax|4:jne 0 <f>"},
    {AP_X86_64, " 0: 41 02 00 \taddb\t(%r8), %al\n 3:\tdecb %al", "1:addb (%r8), %al|2:decb %al"},
    {AP_X86_64, "Dump of assembler code for function f:\n=> 0x0000401126 <+0>:\tpush   %rbp",
     "2:push %rbp"},
    {AP_X86_64, " 0:\tmov $0x6f,%ebx\n 5:\tfs addr32 nop\n 8:\tret", "3:ret [0,1)"},
    {AP_AARCH64, " 0:\td2800002 \tmov\tx2, #0x0 \t// #0\n 4:\tfadd d0, d0, d1",
     "1:mov x2, #0x0|2:fadd d0, d0, d1"},
    {AP_RISCV64, " a0:\t0505  \taddi\ta0,a0,1\n a2:\tfd7d  \tbnez\ta0,a0 <.L3>",
     "1:addi a0,a0,1|2:bnez a0,a0 <.L3>"},
};

TEST(reads_disassemblies)
{
    check_rows(arena, disassemblies, AP_COUNT(disassemblies));
}

TEST(a_disassembly_gives_lengths_and_the_addresses_of_variables)
{
    ap_listing listing =
        parsed_listing(arena, AP_X86_64,
                       " 0:\t48 8b 05 09 40 00 00 \tmov 0x4009(%rip),%rax # 4010 <x>\n"
                       " 7:\t48 c7 05 fe 3f 00 00 \tmovq $0x1,0x3ffe(%rip) # 4010 <x>\n"
                       " e:\t01 00 00 00 \n");
    CHECK_EQUAL(listing.insns[1].length, 11);
    CHECK_EQUAL(listing.insns[0].accesses[0].address.offset,
                listing.insns[1].accesses[0].address.offset);
}

TEST(a_relocation_holds_only_for_its_instruction)
{
    ap_listing listing =
        parsed_listing(arena, AP_AARCH64,
                       "00 <f>:\n 0:\tldr d0, [x1]\n"
                       "\t0: R_AARCH64_LDST64_ABS_LO12_NC\tx\n 4:\tldr d0, [x1]\n");
    CHECK_STRING(listing.insns[0].accesses->address.symbol, "x");
    CHECK(!listing.insns[1].accesses->address.symbol);

    listing = parsed_listing(arena, AP_X86_64,
                             "00 <f>:\n 0:\tmov 0x0(%rdi),%rax\n\t3: R_X86_64_32S\tx+0x8\n"
                             " 7:\tmov 0x0(%rdi),%rax\n\ta: R_X86_64_32S\tx+0x10\n");
    CHECK_EQUAL(listing.insns[1].accesses->address.offset, 16);
}

TEST(unnamed_callees_may_return)
{
    ap_listing listing = parsed_listing(arena, AP_RISCV64,
                                        "00 <f>:\n 0:\tauipc ra, 0\n 4:\tjalr ra\n"
                                        "08 <g>:\n 8:\tauipc ra, 0\n c:\tjalr ra\n 10:\tret\n");
    CHECK_STRING(listing.insns[3].target, "?");
    CHECK(!(listing.insns[3].traits & AP_NEVER_RETURNS));
}

TEST(offsets_point_at_the_instructions)
{
    const char *text = "a:\tnop; incq %rax\n\tret";
    ap_listing listing = parsed_listing(arena, AP_X86_64, text);
    CHECK_EQUAL(listing.insn_count, 3);
    for (size_t i = 0; i < listing.insn_count; i++)
        CHECK(!strncmp(text + listing.insns[i].offset, listing.insns[i].text, 3));
}

TEST(reads_utf16)
{
    static const char text[] = "\xff\xfe\n\0l\0e\0a\0v\0e\0";
    CHECK_STRING(describe(arena, AP_X86_64, text, sizeof text - 1), "2:leave");
    CHECK(ap_guess_isa(arena, text, sizeof text - 1) == &ap_isa_x86_64);
}

TEST(gives_source_lines_where_there_are_any)
{
    const char *text = "nop\n.file 1 \"src\" \"a.c\"\n.loc 1 7 3\nlock\n.loc 1 8\nincl (%rax)\nret";
    CHECK(!parsed_listing(arena, AP_X86_64, "nop").source_lines);
    ap_listing listing = parsed_listing(arena, AP_X86_64, text);
    CHECK(!listing.source_lines[0].file);
    CHECK_STRING(listing.source_lines[1].file, "src/a.c");
    CHECK_EQUAL(listing.source_lines[1].line, 7);
    CHECK_EQUAL(listing.source_lines[2].line, 8);
}

TEST(refuses_what_is_no_text)
{
    CHECK_STRING(describe(arena, AP_X86_64, "", 0), "in.s: the input is empty");
    CHECK_STRING(describe(arena, AP_X86_64, "nop # \0\nret", 11), "1:nop|2:ret");
    CHECK_CONTAINS(describe(arena, AP_X86_64, "a\0b", 3), "in.s: this is binary");
    CHECK_CONTAINS(describe(arena, AP_X86_64, "\177ELF\0", 5), "objdump -d");
    CHECK_CONTAINS(describe(arena, AP_X86_64, "\xff\xfen", 3), "UTF-16");
    CHECK_CONTAINS(describe(arena, AP_X86_64, "\n/* a", 5), "in.s:2: this comment is never");
}

TEST(guesses_the_instruction_set)
{
    static const row rows[] = {
        {AP_X86_64, "addq %rax, %rbx\nret", ""}, {AP_X86_64, "add rax, 1\nret", ""},
        {AP_AARCH64, "add x0, x0, x1\nret", ""}, {AP_AARCH64, "mov x0, x1", ""},
        {AP_RISCV64, "add a0, a0, a1\nret", ""}, {AP_RISCV64, " 0:\tld a0,8(a1)\n 2:\tret", ""},
    };
    for (size_t i = 0; i < AP_COUNT(rows); i++) {
        test_context("%s", rows[i].text);
        CHECK(ap_guess_isa(arena, rows[i].text, strlen(rows[i].text)) == ap_isa_by_id(rows[i].isa));
    }
    CHECK(!ap_guess_isa(arena, "Dear reader", 11));
}

TEST(knows_the_names_of_instruction_sets)
{
    CHECK(ap_isa_by_name("x86_64-pc-linux-gnu") == &ap_isa_x86_64);
    CHECK(ap_isa_by_name("ARM64") == &ap_isa_aarch64);
    CHECK(ap_isa_by_name("riscv64") == &ap_isa_riscv64);
    CHECK(!ap_isa_by_name("riscv32"));
}
