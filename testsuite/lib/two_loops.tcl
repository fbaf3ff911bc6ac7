# What several tests of the plugin share: a source with two loops, and CPUs for the target.

write_file src/two.c {double sum(long n, const double *x)
{
    double s = 0;
    for (long i = 0; i < n; i++)
        s += x[i] * x[i];
    return s;
}
void scale(long n, double *x)
{
    for (long i = 0; i < n; i++)
        x[i] *= 3;
}
}
lassign [expr {[targets x86_64] ? "skylake znver3 -mtune neoverse-n1"
             : [targets aarch64] ? "neoverse-n1 a64fx -mcpu skylake" : "sifive-u74 sifive-p670 -mcpu skylake"}] \
    cpu other cpu_flag foreign

proc says {arguments args} {
    compile $arguments -O2 -fno-tree-vectorize -S src/two.c {*}$args
}
