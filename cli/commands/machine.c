/* asmperf machine: the commands in cli/commands/machine/. */
#include "../command.h"

static int run(ap_arena *arena, int argc, char **argv, ap_error *error)
{
    return cli_dispatch(arena, "asmperf machine", cli_machine_commands, argc, argv, error);
}

const cli_command command_machine = {"machine",
                                     "list, show, check, import and calibrate CPU models", run};
