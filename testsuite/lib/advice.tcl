# What the tests of `asmperf advise` share.

set flags {-O3 -march=haswell -fno-loop-interchange}
# From GCC 15, -O2 vectorises loops of any count, which then need no advice. These keep them scalar.
set scalar_o2 [concat -O2 -march=haswell [expr {$GCC_MAJOR >= 15 ? "-fno-tree-vectorize" : ""}]]
proc advise {args} {asmperf advise --cpu znver3 --plugin $::PLUGIN {*}$args}
proc advice_on {args} {out [must [advise --format json -- {*}$args]]}
proc of_function {said name filter} {
    json $said "\[.advice\[\] | select(.function == \"$name\")\] | first | $filter"
}
proc verified_in {name source args} {
    json [advice_on $::GCC {*}$args -c [write_file $name $source]] {[.advice[] | select(.verified) | .rule]}
}
