/* The text of a disassembly, kept in a temporary file and taken out one function at a time. */
#ifndef AP_CLI_PROJECT_INPUTS_DISASSEMBLY_SPOOL_H
#define AP_CLI_PROJECT_INPUTS_DISASSEMBLY_SPOOL_H

#include "support/list.h"
#include "support/map.h"
#include "support/text.h"

#include <stdio.h>

/* A function, its cold part, or code between the functions that are known. */
typedef struct cli_piece {
    const char *name;
    uint32_t section; /* in an object, where each starts at address 0; else 0 */
    uint32_t alignment;
    uint64_t start, end;
    bool has_size; /* so any symbol within it is only a label */

    uint32_t cold, namesake; /* other pieces, or AP_NONE */
    bool has_owner;          /* it is another's cold part */

    bool is_spooled;
    uint32_t line; /* of its text, in the input */
    uint64_t offset, length;
} cli_piece;

typedef struct cli_alias {
    const char *name;
    uint32_t piece;
} cli_alias;

/* Starts with its arena. */
typedef struct cli_spool {
    ap_arena *arena;
    AP_LIST(cli_piece) pieces;
    AP_LIST(cli_alias) aliases; /* their other names, and the labels within them */
    ap_map by_name, by_address;

    FILE *file;
    uint64_t length;
} cli_spool;

bool cli_open_spool(cli_spool *spool, ap_error *error);
void cli_close_spool(cli_spool *spool);

/* A piece's lines must be added in a row. A failure shows in cli_flush_spool. */
void cli_spool_line(cli_spool *spool, cli_piece *piece, const char *line, size_t length);
bool cli_flush_spool(cli_spool *spool, ap_error *error);

/* Once all pieces are listed: makes them findable, and gives functions their cold parts. */
void cli_index_pieces(cli_spool *spool);

/* By a name, or by an address such as "0x5a30", as seen from another piece; or NULL. */
cli_piece *cli_find_piece(const cli_spool *spool, const char *name, const cli_piece *from);

/* Replaces `text` with the piece and its cold part, as the reader takes them. */
bool cli_read_piece(const cli_spool *spool, const cli_piece *piece, ap_text *text, ap_error *error);

#endif
