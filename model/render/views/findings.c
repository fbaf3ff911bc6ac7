/* What the loop's author could change, and what that would gain. */
#include "render/views/view.h"
#include "rules/rules.h"

static void show_finding(ap_view *view, const ap_finding *finding)
{
    ap_text text = {.arena = view->arena};
    if (finding->position.line) {
        ap_text_add(&text, ap_name_line(view->arena, finding->position, view->loop->position.file));
        if (finding->instruction != AP_NONE)
            ap_text_printf(&text, " (#%u)", finding->instruction);
        ap_text_add(&text, ": ");
    }
    ap_text_printf(&text, "%s [%s]", finding->message, finding->rule->name);
    ap_show_text(view, finding->quiet_because ? AP_PLAIN : AP_CAUTION, text.data);
    if (finding->remedy)
        ap_add_paragraph(view->page, AP_REMEDY, 4, finding->remedy);
    if (finding->quiet_because && view->loop->source)
        ap_add_paragraph(view->page, AP_PLAIN, 4, ap_why_quiet(view->arena, finding));
}

void ap_show_findings(ap_view *view)
{
    if (view->loop->findings.count)
        ap_add_heading(view->page, "Findings");
    AP_EACH (finding, view->loop->findings)
        show_finding(view, finding);
}
