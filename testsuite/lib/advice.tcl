# What the tests of `asmperf advise` share.

set flags {-O3 -march=haswell -fno-loop-interchange}
proc advise {args} {asmperf advise --cpu znver3 --plugin $::PLUGIN {*}$args}
proc advice_on {args} {out [advise --format json -- {*}$args]}
proc of_function {said name filter} {
    json $said "\[.advice\[\] | select(.function == \"$name\")\] | first | $filter"
}
proc verified_in {name source args} {
    json [advice_on $::GCC {*}$args -c [write_file $name $source]] {[.advice[] | select(.verified) | .rule]}
}
set has_fortran [file exists [string trim [out [run $GCC -print-prog-name=f951]]]]
