/* Opening ELF files with libelf, and finding their sections. */
#ifndef AP_CLI_PROJECT_INPUTS_ELF_FILE_H
#define AP_CLI_PROJECT_INPUTS_ELF_FILE_H

#include "support/error.h"

#include <gelf.h>

/* The descriptor is negative where `path` is NULL or cannot be opened. */
typedef struct cli_elf_file {
    int descriptor;
    Elf *elf;
} cli_elf_file;

cli_elf_file cli_open_elf(const char *path, Elf_Cmd how);
void cli_close_elf(cli_elf_file file);

/* Fails where `elf` is NULL, or the file is truncated or damaged. */
bool cli_read_elf_header(const char *name, Elf *elf, GElf_Ehdr *header, ap_error *error);

/* "" where it has none. */
const char *cli_name_of_section(Elf *elf, const GElf_Shdr *header);
bool cli_has_section_starting(Elf *elf, const char *start);

/* The content of the first such section, or NULL. `elf` may be NULL. */
Elf_Data *cli_section_of_type(Elf *elf, uint32_t type, GElf_Shdr *header);

#endif
