/* Turns what the search found for a nest into advice. */
#ifndef AP_CLI_PROJECT_ADVICE_WORDING_H
#define AP_CLI_PROJECT_ADVICE_WORDING_H

#include "project/advice/advice.h"
#include "project/advice/search.h"

/* False where nothing gains enough. */
bool cli_word_advice(const cli_search *search, size_t nest, cli_advice *advice);

#endif
