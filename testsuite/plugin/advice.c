/* Each rule of advice names its cause, a nest gets one warning, and what is wrong is not advised. */
/* { dg-do compile { target x86_64-*-* } } */
/* { dg-options "-O3 -march=haswell -fno-loop-interchange" } */
/* { dg-plugin "warn=advice cpu=znver3 report=none" } */
float sqrtf(float);
float a[256][512], b[256][512], x[2048], y[2048];

void roots(void)
{
    for (int i = 0; i < 2048; i++) /* { dg-warning "not vectorised, as 'sqrtf' must set errno" } */
        y[i] = sqrtf(x[i]);
}

struct buffer {
    unsigned char *data;
    long size;
};

void invert(struct buffer *p)
{
    for (long i = 0; i < p->size; i++) /* { dg-warning "the store to 'p->data.i.' may change 'p->" } */
        p->data[i] ^= 255;
}

__attribute__((optimize("no-tree-vectorize", "no-loop-interchange"))) void columns(void)
{
    for (int j = 0; j < 512; j++)
        for (int i = 1; i < 256; i++) /* { dg-warning "steps 2,048 bytes.*stride" } */
            a[i][j] = a[i - 1][j] * b[i][j];
}

void scale(float by)
{
    for (int i = 0; i < 2048; i++) /* { dg-warning "divides by 'by'.*division" } */
        y[i] = x[i] / by;
}

void weigh(void)
{
    for (int i = 0; i < 2048; i++) /* { dg-warning "'0.3' takes floats through double.*conversion" } */
        y[i] = 0.3 * x[i] + 0.7 * y[i];
}

int keep(int *out, const int *in, int n, int limit)
{
    int count = 0;
    for (int i = 0; i < n; i++) /* { dg-warning "the branch on 'in.i.'.*branch" } */
        if (in[i] < limit)
            out[count++] = in[i];
    return count;
}

void two_in_one_nest(int steps, float by)
{
    for (int step = 0; step < steps; step++) {
        for (int i = 0; i < 1024; i++)
            x[i] = x[i] / by;
        for (int i = 0; i < 2048; i++) /* { dg-warning "must set errno" } */
            y[i] = sqrtf(y[i] + x[i]);
    }
}

void cannot_be_swapped(void)
{
    for (int j = 1; j < 512; j++)
        for (int i = 0; i < 255; i++)
            a[i][j] = a[i + 1][j - 1] * 0.5f;
}

void bins(int *restrict bin, float width)
{
    for (int i = 0; i < 2048; i++)
        bin[i] = (int)(x[i] / width);
}

void needs_double(void)
{
    for (int i = 0; i < 2048; i++)
        y[i] = (x[i] + 1e8) * 0.3 - 3e7;
}

__attribute__((noipa)) void scale_by(struct buffer *p, const unsigned char *by)
{
    for (long i = 0; i < p->size; i++)
        p->data[i] *= *by;
}

void scale_by_own_element(struct buffer *p)
{
    scale_by(p, p->data + 3);
}

void row_pointers(float **m, int n)
{
    for (int j = 0; j < n; j++)
        for (int i = 0; i < n; i++) /* { dg-warning "'m.i..j.' steps a whole row" } */
            m[i][j] = m[i][j] * 2 + 1;
}

void three_rows(int n, int row, float *p, float *q, float *r, float *s, const float *in)
{
    for (int i = 0; i < n; i++) { /* { dg-warning "may overlap .*one of 18 such pairs" } */
        float below = in[i - row], here = in[i], above = in[i + row];
        p[i] = above - below;
        q[i] = above - 2 * here + below;
        r[i] = here * here;
        s[i] = here + above;
    }
}

int rows_that_data_ends(const short *samples, int n, int channels, int limit)
{
    int found = 0;
    for (int c = 0; c < channels; c++) {
        int level = 0;
        for (int i = 0; i < n; i++) {
            level += (samples[i * channels + c] - level) * 3 >> 4;
            if (level > limit)
                break;
        }
        found += level;
    }
    return found;
}

float segments(void)
{
    float s = 0;
    for (int i = 0; i < 2048; i++) {
        if (y[i] == 5)
            s = 1;
        s += x[i];
    }
    return s;
}

float all_but_the_last(int n)
{
    float s = 0, before = 0;
    for (int i = 0; i < n; i++) {
        before = s;
        s += x[i];
    }
    return before;
}
/* { dg-final { json-is {[.loops[] | select(.function | test("segments|all_but")) | .source.causes.list[]? | select(.subject == "s") | .kind]} {["carried","carried"]} } } */
/* { dg-final { json-is {[.loops[] | select(.function == "two_in_one_nest") | .findings[] | select(.leads) | .rule]} {["not-vectorised"]} } } */
/* { dg-final { same-code } } */
