#include "machine/library.h"

#include "support/yaml.h"

#include <stdio.h>
#include <string.h>

#define MOST_CYCLES 1e6

static const ap_library_call *find_exactly(const ap_library *library, const char *name)
{
    for (uint32_t i = 0; i < library->count; i++)
        if (!strcmp(library->calls[i].name, name))
            return &library->calls[i];
    return NULL;
}

static bool load_call(const ap_yaml *node, ap_library *library, ap_error *error)
{
    static const char *const keys[] = {"cycles", "latency", "per_byte", "estimated", NULL};
    ap_library_call call = {0};
    if (strlen(node->key) >= sizeof call.name)
        return ap_yaml_fail(node, error, "a function's name has at most %zu characters",
                            sizeof call.name - 1);
    if (!ap_yaml_keys(node, keys, error) ||
        !ap_yaml_float(ap_yaml_get(node, "cycles"), 0, MOST_CYCLES, &call.cycles, error) ||
        !ap_yaml_float(ap_yaml_get(node, "latency"), 0, MOST_CYCLES, &call.latency, error) ||
        !ap_yaml_float(ap_yaml_get(node, "per_byte"), 0, MOST_CYCLES, &call.per_byte, error) ||
        !ap_yaml_flag(ap_yaml_get(node, "estimated"), &call.estimated, error))
        return false;
    if (!(call.cycles > 0))
        return ap_yaml_fail(node, error, "'%s' needs its 'cycles'", node->key);
    const ap_library_call *old = find_exactly(library, node->key);
    if (!old && library->count == AP_LIBRARY_CALL_LIMIT)
        return ap_yaml_fail(node, error, "there are more than %d functions", AP_LIBRARY_CALL_LIMIT);
    memcpy(call.name, node->key, strlen(node->key));
    memcpy(&library->calls[old ? (size_t)(old - library->calls) : library->count++], &call,
           sizeof call);
    return true;
}

/* `scale` turns the rows that were read before into estimates for this chip. */
bool ap_load_library(const ap_yaml *node, ap_library *library, ap_error *error)
{
    float scale = 0;
    if (!ap_yaml_keys(node, NULL, error) ||
        !ap_yaml_float(ap_yaml_get(node, "scale"), 0.01, 100, &scale, error))
        return false;
    for (ap_library_call *call = library->calls;
         scale > 0 && call < library->calls + library->count; call++) {
        call->cycles *= scale;
        call->latency *= scale;
        call->per_byte *= scale;
        call->estimated = true;
    }
    for (size_t i = 0; node && i < node->count; i++)
        if (strcmp(node->items[i].key, "scale") != 0 && !load_call(&node->items[i], library, error))
            return false;
    return true;
}

void ap_add_library_yaml(ap_text *out, const ap_library *library)
{
    if (library->count)
        ap_text_add(out, "  library:\n");
    for (const ap_library_call *call = library->calls; call < library->calls + library->count;
         call++) {
        ap_text_add(out, "    ");
        ap_yaml_add_scalar(out, call->name);
        ap_text_printf(out, ": {cycles: %g", call->cycles);
        if (call->latency > 0)
            ap_text_printf(out, ", latency: %g", call->latency);
        if (call->per_byte > 0)
            ap_text_printf(out, ", per_byte: %g", call->per_byte);
        ap_text_add(out, call->estimated ? ", estimated: true}\n" : "}\n");
    }
}

/* The nearest vector form in the table: "_ZGVdN4v_sin" for "_ZGVeN8v_sin". */
static const ap_library_call *find_vector_form(const ap_library *library, const char *symbol)
{
    const char *rest = symbol + strlen("_ZGV");
    if (!rest[0] || !rest[1])
        return NULL;
    char isa = strchr("cde", rest[0]) ? 'd' : 'b';
    rest += 2 + strspn(rest + 2, "0123456789x");
    for (const ap_library_call *call = library->calls; call < library->calls + library->count;
         call++)
        if (!strncmp(call->name, "_ZGV", 4) && call->name[4] == isa && call->name[5] &&
            !strcmp(call->name + 6 + strspn(call->name + 6, "0123456789"), rest))
            return call;
    return NULL;
}

const ap_library_call *ap_find_library_call(const ap_library *library, const char *symbol)
{
    const ap_library_call *found = find_exactly(library, symbol);
    if (found)
        return found;
    if (!strncmp(symbol, "_ZGV", 4))
        return find_vector_form(library, symbol);
    const char *suffix = strrchr(symbol, '_');
    if (strncmp(symbol, "__", 2) != 0 || suffix < symbol + 2 ||
        (strcmp(suffix, "_finite") != 0 && strcmp(suffix, "_chk") != 0))
        return NULL;
    char name[sizeof found->name];
    (void)snprintf(name, sizeof name, "%.*s", (int)AP_MIN(suffix - symbol - 2, 18), symbol + 2);
    return find_exactly(library, name);
}

unsigned ap_float_arguments_of(const ap_library_call *call)
{
    static const char binary[][6] = {"pow", "atan2", "hypot", "fmod", "fmin", "fmax"};
    for (size_t i = 0; i < AP_COUNT(binary); i++)
        if (strstr(call->name, binary[i]))
            return 2;
    return 1;
}
