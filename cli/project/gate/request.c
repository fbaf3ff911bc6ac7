#include "project/gate/request.h"

#include "command.h"
#include "project/profile/observed.h"

enum { DEFAULT_TOLERANCE = 5 };

const cli_timing *cli_time_baseline(cli_baseline *baseline, cli_build *build, const char *profile,
                                    ap_error *error)
{
    cli_profile *samples = AP_NEW(build->arena, cli_profile, 1);
    cli_timing *timing = AP_NEW(build->arena, cli_timing, 1);
    samples->arena = build->arena;
    if (!cli_read_profile(samples, profile, error) ||
        !cli_time_build(build, samples, 0, timing, error) ||
        !cli_cost_as_observed((cli_observation){build, .timing = timing}, error))
        return NULL;
    cli_take_time_shares(baseline, build);
    return timing;
}

int cli_run_gate(cli_build *build, cli_build *old, cli_baseline *before,
                 const cli_gate_request *request, ap_strings notes, ap_error *error)
{
    cli_gate_options options = request->gate;
    options.trusts_model = options.strict || !isnan(options.tolerance);
    if (isnan(options.tolerance))
        options.tolerance = DEFAULT_TOLERANCE;
    cli_baseline now = cli_baseline_like(build, before, options);
    const cli_timing *timing = NULL;
    ap_error cause;
    if (request->profile && !(timing = cli_time_baseline(&now, build, request->profile, &cause)) &&
        !(old && cli_time_baseline(before, old, request->profile, &(ap_error){{0}}))) {
        *error = cause;
        return EXIT_BAD_INPUT;
    }
    cli_gate_report report = {
        .sources = &build->sources,
        .options = options,
        .verdict = cli_judge(build, before, now, options),
        .notes = notes,
        .is_diff = old,
    };
    report.unguarded = cli_find_unguarded(build, timing, &report.verdict);
    if (!before->has_work && before->loop_count)
        *AP_ADD(build->arena, report.notes) =
            timing ? "Only innermost loops are compared, and not weighed: the old side has no more."
                   : "Only innermost loops are compared: the old side has no more.";
    return cli_tell_verdict(&report, request->format, request->output, error);
}
