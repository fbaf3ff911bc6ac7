#include "project/inputs/elf_file.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

cli_elf_file cli_open_elf(const char *path, Elf_Cmd how)
{
    elf_version(EV_CURRENT);
    int descriptor = path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    return (cli_elf_file){descriptor, descriptor < 0 ? NULL : elf_begin(descriptor, how, NULL)};
}

void cli_close_elf(cli_elf_file file)
{
    elf_end(file.elf);
    if (file.descriptor >= 0)
        close(file.descriptor);
}

/* libelf takes a file whose section headers were cut off for one without sections. */
bool cli_read_elf_header(const char *name, Elf *elf, GElf_Ehdr *header, ap_error *error)
{
    size_t length = 0, count;
    elf_rawfile(elf, &length);
    bool is_whole = gelf_getehdr(elf, header) && elf_getshdrnum(elf, &count) == 0 &&
                    (count || !header->e_shoff) && header->e_shoff <= length &&
                    count * header->e_shentsize <= length - header->e_shoff;
    return is_whole || ap_fail(error, "%s: the ELF file is truncated or damaged", name);
}

const char *cli_name_of_section(Elf *elf, const GElf_Shdr *header)
{
    size_t names;
    const char *name =
        elf_getshdrstrndx(elf, &names) == 0 ? elf_strptr(elf, names, header->sh_name) : NULL;
    return name ? name : "";
}

bool cli_has_section_starting(Elf *elf, const char *start)
{
    GElf_Shdr header;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));)
        if (gelf_getshdr(section, &header) &&
            strncmp(cli_name_of_section(elf, &header), start, strlen(start)) == 0)
            return true;
    return false;
}

Elf_Data *cli_section_of_type(Elf *elf, uint32_t type, GElf_Shdr *header)
{
    for (Elf_Scn *section = NULL; elf && (section = elf_nextscn(elf, section));)
        if (gelf_getshdr(section, header) && header->sh_type == type)
            return elf_getdata(section, NULL);
    return NULL;
}
