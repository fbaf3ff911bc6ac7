#include "project/advice/formats.h"

#include "paths.h"
#include "project/advice/patch.h"
#include "project/remarks/remarks.h"
#include "render/words.h"

#include <math.h>
#include <string.h>

static void add_assumption(ap_text *text, const cli_advice *advice)
{
    enum { FEW_TRIPS = 4 };
    const char *loop = advice->assumed_line
                           ? ap_format(text->arena, "loop on line %u", advice->assumed_line)
                           : "inner loop";
    ap_text_printf(text, ", if the %s runs about %.0f times", loop, advice->assumed_trips);
    if (advice->assumed_trips > FEW_TRIPS)
        ap_text_add(text, "; that is assumed, and a short loop may gain nothing");
}

static const char *word_gain(ap_arena *arena, const cli_advice *advice)
{
    ap_text text = {.arena = arena};
    ap_text_printf(&text, "%.1fx on %s, %s", advice->gain, advice->cpu,
                   advice->verified ? "verified with the compiler" : "modelled");
    if (!isnan(advice->assumed_trips))
        add_assumption(&text, advice);
    if (!isnan(advice->gain_in_part))
        ap_text_printf(&text, "; %.1fx in the inner loops that get faster", advice->gain_in_part);
    if (!isnan(advice->gain_from_memory))
        ap_text_printf(&text, "; %.1fx if the data comes from main memory",
                       advice->gain_from_memory);
    if (!isnan(advice->time_saved))
        ap_text_printf(&text, "; saves %.0f%% of the run, of which it takes %.0f%%",
                       100 * advice->time_saved, 100 * advice->time_share);
    return text.data;
}

static const char *word_slower(ap_arena *arena, const cli_advice *advice)
{
    enum { SHOWN = 5 };
    ap_text text = {.arena = arena};
    for (size_t i = 0; i < AP_MIN(advice->slower.count, SHOWN); i++) {
        const cli_slowed_loop *loop = &advice->slower.items[i];
        ap_text_printf(&text, "%s%s (%s:%u) takes %.1fx the time", i ? "; " : "", loop->function,
                       loop->position.file, loop->position.line, 1 / loop->gain);
        if (loop->time_share >= 0)
            ap_text_printf(&text, ", and %.1f%% of the run", 100 * loop->time_share);
    }
    if (advice->slower.count > SHOWN)
        ap_text_printf(&text, "; and %zu more", advice->slower.count - SHOWN);
    return text.data;
}

static void add_item(ap_page *page, ap_color color, const char *label, const char *text)
{
    if (!text)
        return;
    if (page->markup == AP_MARKDOWN) {
        ap_text_printf(&page->text, "- **%s:** ", label);
        ap_add_escaped(&page->text, AP_MARKDOWN, text, strlen(text));
        ap_text_add(&page->text, "\n");
    } else {
        ap_add_paragraph(page, color, 2, ap_format(page->text.arena, "%s: %s", label, text));
    }
}

/* Every line of a diff starts with a sign or a space, but a fence may be indented too. */
static void add_diff(ap_page *page, const char *patch)
{
    ap_arena *arena = page->text.arena;
    size_t fence = 3;
    for (const char *at = patch; (at = strchr(at, '`')); at += strspn(at, "`"))
        fence = AP_MAX(fence, strspn(at, "`") + 1);
    bool is_markdown = page->markup == AP_MARKDOWN;
    ap_text_add(&page->text, is_markdown ? "\n" : "");
    ap_text_repeat(&page->text, '`', is_markdown ? fence : 0);
    ap_text_add(&page->text, is_markdown ? "diff\n" : "");
    for (const char *line = patch; *line; line += strcspn(line, "\n") + 1) {
        ap_text shown = {.arena = arena};
        for (const char *at = line; *at != '\n' && *at != '\r';) {
            size_t length = strcspn(at, "\t\r\n");
            ap_add_escaped(&shown, AP_NO_MARKUP, at, length);
            ap_text_repeat(&shown, '\t', at[length] == '\t');
            at += length + (at[length] == '\t');
        }
        ap_text_add(&page->text, is_markdown ? "" : "    ");
        ap_add_colored(page,
                       *line == '+'   ? AP_REMEDY
                       : *line == '-' ? AP_LIMIT
                                      : AP_PLAIN,
                       ap_text_string(&shown), shown.length);
        ap_text_add(&page->text, "\n");
    }
    ap_text_repeat(&page->text, '`', is_markdown ? fence : 0);
    ap_text_add(&page->text, is_markdown ? "\n" : "");
}

static void add_advice(ap_page *page, const cli_advice *advice)
{
    ap_arena *arena = page->text.arena;
    const char *title =
        ap_format(arena, "%s:%u: in %s: %s [%s]", advice->position.file, advice->position.line,
                  advice->function, advice->message, advice->rule);
    ap_text flags = {.arena = arena};
    AP_EACH (flag, advice->flags)
        ap_text_printf(&flags, "%s%s", *flag,
                       flag + 1 < advice->flags.items + advice->flags.count ? " " : "");
    if (flags.length)
        ap_text_printf(&flags, ", for %s", cli_units_of_advice(arena, advice));
    if (page->markup == AP_MARKDOWN)
        ap_add_heading(page, title);
    else
        ap_add_paragraph(page, AP_STRONG, 0, title);
    add_item(page, AP_REMEDY, "Remedy", advice->remedy);
    add_item(page, AP_PLAIN, "Gain", word_gain(arena, advice));
    add_item(page, AP_CAUTION, "Provided that", advice->promises);
    add_item(page, AP_CAUTION, "Changes", advice->changes);
    add_item(page, AP_PLAIN, "Flags", flags.data);
    add_item(page, AP_CAUTION, "Slower with them", word_slower(arena, advice));
    add_item(page, AP_PLAIN, "Scope", advice->one_function);
    add_item(page, AP_PLAIN, "Or", advice->further);
    if (advice->patch)
        add_diff(page, advice->patch);
    ap_text_add(&page->text, "\n");
}

static ap_text page_of(ap_page page, const cli_advice_list *list, double threshold)
{
    ap_arena *arena = page.text.arena;
    size_t verified = 0;
    AP_EACH (advice, list->advice) {
        add_advice(&page, advice);
        verified += advice->verified;
    }
    AP_EACH (notice, list->notices)
        ap_add_paragraph(&page, AP_CAUTION, 0, *notice);
    if (!list->nests && list->cool_nests) {
        ap_add_line(&page,
                    ap_format(arena, "Nothing was tried: of %s, none has 1%% of the profiled run.",
                              ap_counted(arena, list->cool_nests, "nest")));
        return page.text;
    }
    const char *scope =
        ap_format(arena, "%s in %s, with %s", ap_counted(arena, list->nests, "nest"),
                  ap_counted(arena, list->units - list->failed_units, "file"),
                  ap_counted(arena, list->compiles, "compile"));
    ap_add_line(&page, list->advice.count
                           ? ap_format(arena, "Advice for %zu of %s; %zu verified.",
                                       list->advice.count, scope, verified)
                           : ap_format(arena, "Nothing gains %gx or more. Looked at %s.", threshold,
                                       scope));
    return page.text;
}

static cli_fix fix_of(ap_arena *arena, const cli_advice *advice, const ap_source_text *source,
                      const char *file)
{
    cli_fix fix = {.description = advice->remedy};
    AP_EACH (edit, advice->edits) {
        ap_position start = ap_position_of_offset(source, edit->start);
        ap_position end = ap_position_of_offset(source, edit->end);
        cli_replacement *last =
            fix.replacements.count ? &fix.replacements.items[fix.replacements.count - 1] : NULL;
        /* SARIF leaves open the order of two at one place. */
        if (last && last->end_line == start.line && last->end_column == start.column) {
            *last = (cli_replacement){last->start, end.line, end.column,
                                      ap_format(arena, "%s%s", last->text, edit->text)};
            continue;
        }
        start.file = file;
        *AP_ADD(arena, fix.replacements) =
            (cli_replacement){start, end.line, end.column, edit->text};
    }
    return fix;
}

static const char *word_remark(ap_arena *arena, const cli_advice *advice)
{
    ap_text text = {.arena = arena};
    ap_text_printf(&text, "%s. Remedy: %s. Gain: %s.", advice->message, advice->remedy,
                   word_gain(arena, advice));
    if (advice->promises)
        ap_text_printf(&text, " Provided that %s.", advice->promises);
    if (advice->changes)
        ap_text_printf(&text, " Changes: %s.", advice->changes);
    if (advice->slower.count)
        ap_text_printf(&text, " Slower with the flags: %s.", word_slower(arena, advice));
    return text.data;
}

static ap_text remarks_of(ap_arena *arena, const cli_advice_list *list, const char *format)
{
    cli_sources sources = cli_sources_under(arena, NULL);
    cli_remarks remarks = {.sources = &sources, .category = "advise"};
    const char *here = cli_real_path(arena, ".");
    AP_EACH (advice, list->advice) {
        const char *file = cli_source_name(&sources, here, advice->position.file);
        const char *statement = cli_statement_at(&sources, file, advice->loop_lines.items[0]);
        cli_remark *remark = AP_ADD(arena, remarks.list);
        *remark = (cli_remark){
            .rule = cli_remark_rule_of(ap_find_rule(advice->rule)),
            .level = advice->verified ? CLI_WARNING : CLI_NOTE,
            .place = {file, advice->position.line, advice->position.column},
            .message = word_remark(arena, advice),
            .fingerprint =
                cli_fingerprint(&remarks, ap_format(arena, "%s\n%s\n%s\n%s", advice->rule, file,
                                                    advice->function, statement)),
            .function = advice->function,
            .loop = {file, advice->loop_lines.items[0], 0},
            .cpu = advice->cpu,
            .gain = advice->gain,
            .time_saved = isnan(advice->time_saved) ? 0 : advice->time_saved,
        };
        const ap_source_text *source = cli_source_of_advice(arena, advice);
        if (source)
            *AP_ADD(arena, remark->fixes) = fix_of(arena, advice, source, file);
    }
    AP_EACH (notice, list->notices)
        *AP_ADD(arena, remarks.notices) = (cli_notice){CLI_NOTE, .message = *notice};
    return cli_format_remarks(&remarks, format);
}

ap_text cli_format_advice(ap_arena *arena, const cli_advice_list *list, const char *format,
                          ap_style style, double threshold)
{
    ap_page page = {.text.arena = arena};
    if (cli_is_remark_format(format))
        return remarks_of(arena, list, format);
    if (strcmp(format, "json") == 0) {
        ap_add_indented_json(&page.text, ap_members_to_json(arena, cli_advice_list_members, list));
        return page.text;
    }
    if (strcmp(format, "markdown") == 0)
        page.markup = AP_MARKDOWN;
    else
        page.style = style;
    return page_of(page, list, threshold);
}
