#include "gcc/driver.h"

namespace
{

/* Each stands between single quotes, with a space between two. */
const char *driver_options()
{
    const char *options = getenv("COLLECT_GCC_OPTIONS");
    return options ? options : "";
}

/* What follows the start in the last such option, or NULL. */
const char *after_last_option(const char *start)
{
    const char *all = driver_options(), *last = nullptr;
    for (const char *at = all; (at = strstr(at, start)); at++)
        if (at > all && at[-1] == '\'' && (at == all + 1 || at[-2] == ' '))
            last = at + strlen(start);
    return last;
}

} // namespace

bool has_driver_option(const char *start)
{
    return after_last_option(start);
}

bool last_driver_option_is(const char *start, const char *value)
{
    const char *rest = after_last_option(start);
    return rest && strncmp(rest, value, strlen(value)) == 0 && rest[strlen(value)] == '\'';
}

const char *value_of_driver_option(ap_arena *arena, const char *option)
{
    static const char quote[] = "'\\''";
    const char *at = after_last_option(ap_format(arena, "%s' '", option));
    if (!at)
        return nullptr;
    ap_text value = {arena, nullptr, 0, 0};
    for (; *at && (*at != '\'' || strncmp(at, quote, strlen(quote)) == 0);
         at += *at == '\'' ? strlen(quote) : 1)
        ap_text_add_bytes(&value, at, 1);
    return ap_text_string(&value);
}

bool driver_links()
{
    return *driver_options() && !has_driver_option("-c'") && !has_driver_option("-S'");
}

bool driver_pipes_assembly()
{
    return has_driver_option("-pipe'") && !has_driver_option("-S'");
}
