// Loops under OpenMP's pragmas are at their `for`, in the function that the user wrote.
// { dg-options "-O2 -fopenmp" }
double work(long n, double *x)
{
    double s = 0;
#pragma omp simd reduction(+ : s)
    for (long i = 0; i < n; i++) // { dg-note "loop takes" }
        s += x[i];
#pragma omp parallel for
    for (long i = 0; i < n; i++) // { dg-note "loop takes" }
        x[i] *= 3;
    return s;
}

template <typename T> static void rows(long n, const long *starts, const T *x, T *y)
{
    for (long row = 0; row < n; row++) {
        T s = 0;
#pragma omp simd reduction(+ : s)
        for (long i = starts[row]; i < starts[row + 1]; i++) // { dg-note "loop takes" }
            s += 2 * x[starts[i]];
        y[row] = s;
    }
}
void sparse(long n, const long *starts, const double *x, double *y)
{
    rows(n, starts, x, y);
}
// { dg-final { json-is {[.loops[].function] | unique} {["sparse","work"]} } }
