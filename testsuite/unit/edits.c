/* The remedies as edits: the text that they give in each style, and where they refuse. */
#include "rules/edits/edits.h"
#include "rules/remedies.h"
#include "test.h"

#include <string.h>

/* In a row's text, "@" stands before the loop, "^" before its partner and "`" before each cause. */
typedef struct row {
    const char *name; /* of the file */
    ap_remedy remedy;
    ap_cause cause;
    const char *text, *edited; /* NULL: it refuses */
} row;

#define SUM(name)                                                                                  \
    {                                                                                              \
        AP_CAUSE_REDUCTION, name, "+", .is_float = true                                            \
    }
#define IN_MEMORY(type)                                                                            \
    {                                                                                              \
        AP_CAUSE_ACCUMULATOR, NULL, NULL, type, .is_float = true                                   \
    }
#define DIVISOR(name, is_real)                                                                     \
    {                                                                                              \
        AP_CAUSE_DIVISION, name, NULL, "double", .is_float = (is_real)                             \
    }
#define RELOAD(name, type)                                                                         \
    {                                                                                              \
        AP_CAUSE_RELOAD, name, NULL, type, .amount = 0                                             \
    }
#define LITERAL                                                                                    \
    {                                                                                              \
        .kind = AP_CAUSE_DOUBLE                                                                    \
    }
#define NO_CAUSE                                                                                   \
    {                                                                                              \
        .kind = AP_CAUSE_UNKNOWN                                                                   \
    }

static const row rows[] = {
    {"a.c", AP_SWAP_LOOPS, NO_CAUSE,
     "\t^for(int j=0;j<n;j++)\r\n\t{\r\n\t\t@for (int i = 0; i < m; ++i) /* ) "
     "*/\r\n\t\t\ta[i][j]++;\r\n\t}",
     "\tfor(int i = 0; i < m; ++i)\r\n\t{\r\n\t\tfor (int j=0;j<n;j++) /* ) "
     "*/\r\n\t\t\ta[i][j]++;\r\n\t}"},
    {"a.c", AP_SWAP_LOOPS, NO_CAUSE, "^for (int j=0;j<n;j++)\n@for (int i=j;i<n;i++) a[i][j]=0;",
     NULL},
    {"a.c", AP_SWAP_LOOPS, NO_CAUSE, "^for (int j=0;j<n;j++)\n@for (;i<n;i++) a[i][j]=0;", NULL},
    {"a.c", AP_SWAP_LOOPS, NO_CAUSE, "^for (int j=0;j<n;j++)\n@for (int i=0;i<n;i++,k++) a[k]=0;",
     NULL},
    {"a.c", AP_SWAP_LOOPS, NO_CAUSE,
     "^for (int j=0;j<n;j++) {\n@for (int i=0;i<n;i++) s++;\nb[j]=s; }", NULL},
    {"a.c", AP_SWAP_LOOPS, NO_CAUSE, "^for (int j=0;j<n;j++)\n@for (int i=0;i<n;i++) if (x) break;",
     NULL},
    {"a.c", AP_SWAP_LOOPS, NO_CAUSE, "^EACH(j)\n@EACH(i) a[i][j]=0;", NULL},
    {"a.c", AP_SWAP_LOOPS, NO_CAUSE,
     "#pragma omp parallel for private(i)\n^for (int j=0;j<n;j++)\n@for (int i=0;i<n;i++) "
     "a[i][j]=0;",
     NULL},
    {"a.f90", AP_SWAP_LOOPS, NO_CAUSE,
     "^rows: DO i=1,size(a,1)\n @do j = 1, n ! do\n a(i,j) = 0\n enddo\nEND DO rows\n",
     "rows: DO j = 1, n\n do i=1,size(a,1) ! do\n a(i,j) = 0\n enddo\nEND DO rows\n"},
    {"a.f", AP_SWAP_LOOPS, NO_CAUSE,
     "      ^DO 10 I = 1, M\nC DO\n      @DO 10 J = 1, N\n   10 A(I,J) = 0\n",
     "      DO 10 J = 1, N\nC DO\n      DO 10 I = 1, M\n   10 A(I,J) = 0\n"},

    {"a.c", AP_ADD_SIMD, SUM("s"), "{\r\n  @for (int i=0;i<n;i++) s += x[i];\r\n}",
     "{\r\n#pragma omp simd reduction(+:s)\r\n  for (int i=0;i<n;i++) s += x[i];\r\n}"},
    {"a.c", AP_ADD_SIMD, SUM("s"), "{ s = 0; @for (int i=0;i<n;i++) s += x[i]; }",
     "{ s = 0; _Pragma(\"omp simd reduction(+:s)\") for (int i=0;i<n;i++) s += x[i]; }"},
    {"a.c", AP_ADD_SIMD, SUM("s"), "{\n@for (int i=0;i<n;i++) ADD(i);\n}", NULL},
    {"a.c", AP_ADD_IVDEP, NO_CAUSE,
     "{\n#ifdef INTEL\n#pragma vector\n#endif\n@for (i=0;i<n;i++) y[i] = x[i];\n}",
     "{\n#ifdef INTEL\n#pragma vector\n#endif\n#pragma GCC ivdep\nfor (i=0;i<n;i++) y[i] = "
     "x[i];\n}"},
    {"a.c", AP_ADD_IVDEP, NO_CAUSE,
     "{\n#pragma ivdep\n#ifdef _OPENMP\n#pragma omp for\n#endif\n@for (i=0;i<n;i++) y[i] = "
     "x[i];\n}",
     NULL},
    {"a.f90", AP_ADD_IVDEP, NO_CAUSE, "!DIR$ IVDEP\n@do i = 1, n\ny(i) = x(i)\nend do",
     "!DIR$ IVDEP\n!GCC$ ivdep\ndo i = 1, n\ny(i) = x(i)\nend do"},
    {"a.c", AP_ADD_SIMD, SUM("s"), "{\n@while (n--) s += x[n];\n}", NULL},
    {"a.c", AP_ADD_SIMD, IN_MEMORY("float"),
     "{\n@for (int i=0;i<n;i++) { *t `+= x[i]; y[i] = *t; }\n}", NULL},
    {"a.f90", AP_ADD_SIMD, IN_MEMORY("real"),
     "  @DO i = 1, n\n    y(j) = y(j) + x(i`)\n  END DO\nend",
     "  BLOCK\n  real :: y_j_sum\n  y_j_sum = y(j)\n!$OMP SIMD REDUCTION(+:Y_J_SUM)\n"
     "  DO i = 1, n\n    y_j_sum = y_j_sum + x(i)\n  END DO\n  y(j) = y_j_sum\n  END BLOCK\nend"},

    {"a.c", AP_USE_LOCALS, IN_MEMORY("double"),
     "{\n  if (n)\n    @for (i=0;i<n;i++)\n      p->t `+= x[i];\n  else\n    f();\n}",
     "{\n  if (n) {\n    double p_t_sum = p->t;\n    for (i=0;i<n;i++)\n      p_t_sum += x[i];\n"
     "    p->t = p_t_sum;\n  }\n  else\n    f();\n}"},
    {"a.c", AP_USE_LOCALS, IN_MEMORY("double"), "{\n@for (;;) { *t `+= 1; y[i] = t[0]; }\n}", NULL},
    {"a.c", AP_USE_LOCALS, IN_MEMORY("double"), "{\n@for (;;) { *t `+= peek(); }\n}", NULL},
    {"a.c", AP_USE_LOCALS, IN_MEMORY("double"), "{\n@for (;;) { *t `+= signf(); }\n}", NULL},
    {"a.c", AP_USE_LOCALS, IN_MEMORY("double"),
     "#define SO_FAR (*t)\n{\n@for (;;) { *t `+= 1; y[i] = SO_FAR; }\n}", NULL},
    {"a.cc", AP_USE_LOCALS, RELOAD("n", "int"), "{\n@for (i=0;i<this->n;i++) o[i] = q.n + n;\n}",
     "{\nconst int local_n = this->n;\nfor (i=0;i<local_n;i++) o[i] = q.n + local_n;\n}"},
    {"a.cc", AP_USE_LOCALS, RELOAD("v", "container"), "{\n@for (i=0;i<v.size();i++) v[i]++;\n}",
     "{\nauto *v_data = v.data();\nconst auto v_size = v.size();\n"
     "for (i=0;i<v_size;i++) v_data[i]++;\n}"},
    {"a.c", AP_USE_LOCALS, RELOAD("p->n", "int"), "{\n@for (;p;p=p->next) *o++ = p->n;\n}", NULL},

    {"a.c", AP_USE_RECIPROCAL, DIVISOR("n", false),
     "{\n@for (;;) y[i] = x[i / 2] `/ (real)n * 3;\n}",
     "{\nconst double inv_real_n = 1.0 / (real)n;\nfor (;;) y[i] = x[i / 2] * inv_real_n * 3;\n}"},
    {"a.c", AP_USE_RECIPROCAL, DIVISOR("d", true), "{ int inv_d;\n@for (;;) y[i]`/=d;\n}",
     "{ int inv_d;\nconst double inv_d2 = 1.0/d;\nfor (;;) y[i]*=inv_d2;\n}"},
    {"a.c", AP_USE_RECIPROCAL, DIVISOR("d", true), "{\n@for (;;) y[i] `/= d + 1;\n}", NULL},
    {"a.c", AP_USE_RECIPROCAL, DIVISOR("d", true), "{\n@for (;;) y[i] = `SCALED(x[i]) / 2;\n}",
     NULL},
    {"a.f90", AP_USE_RECIPROCAL, DIVISOR("h", true),
     "@do i=1,n\ny(i) = x(i/2)/H**2 + &\n & 1`/h\nend do",
     "do i=1,n\ny(i) = x(i/2)*(1/H**2) + &\n & 1*(1/h)\nend do"},
    {"a.f90", AP_USE_RECIPROCAL, DIVISOR("k", false), "@do i=1,n\ny(i) = x(i)/k + i`/k\nend do",
     NULL},
    {"a.f90", AP_USE_RECIPROCAL, DIVISOR("3", true), "@do i=1,n\ny(i) = x(i)/three + i`/3\nend do",
     NULL},
    {"a.c", AP_USE_RECIPROCAL, DIVISOR("x[k]", true), "{\n@for (;;) y[i] `/= x[k];\n}",
     "{\nfor (;;) y[i] *= (1.0 / x[k]);\n}"},
    {"a.c", AP_USE_RECIPROCAL, DIVISOR("d", true), "{\n@for (;;) y[i] `/= (d + *p);\n}",
     "{\nfor (;;) y[i] *= (1.0 / (d + *p));\n}"},
    {"a.c", AP_USE_RECIPROCAL, DIVISOR("hi", true),
     "#define SPAN hi - lo\n{\n@for (;;) y[i] = x[i] `/ SPAN;\n}", NULL},
    {"a.c", AP_USE_RECIPROCAL, DIVISOR("hi", true),
     "#define SPAN (hi - lo)\n{\n@for (;;) y[i] = x[i] `/ SPAN;\n}",
     "#define SPAN (hi - lo)\n{\nconst double inv_SPAN = 1.0 / SPAN;\nfor (;;) y[i] = x[i] * "
     "inv_SPAN;\n}"},
    {"a.c", AP_USE_RECIPROCAL, DIVISOR("d", true),
     "#define AT(k) (d + k)\n{\n@for (;;) y[i] = x[i] `/ AT(1);\n}",
     "#define AT(k) (d + k)\n{\nfor (;;) y[i] = x[i] * (1.0 / AT(1));\n}"},
    {"a.f", AP_USE_RECIPROCAL, DIVISOR("h", true),
     "      @DO I=1,N\n      Y(I) =                                                 X(I)`/H + 1\n"
     "      END DO\n",
     NULL},

    {"a.c", AP_USE_FLOATS, LITERAL,
     "#define K (0.5)\n{\n@for (;;) y[i] = K `* sqrt(x[(int)(i*0.1)]) + 1e-3 + 2.f + 3; z = "
     "1.0;\n}",
     "#define K (0.5)\n{\nfor (;;) y[i] = (float)K * sqrtf(x[(int)(i*0.1)]) + 1e-3f + 2.f + 3; z = "
     "1.0;\n}"},
    {"a.c", AP_USE_FLOATS, LITERAL, "@for (;;) y[i] = (double)x[i] `* 0.1;", NULL},
    {"a.c", AP_USE_FLOATS, LITERAL, "@for (;;) y[i] = x[i] `* 1e-300 * 0.5;", NULL},
    {"a.f90", AP_USE_FLOATS, LITERAL, "@do i=1,n\ny = 0.3d0*x + 1D-2*x + 2._dp`\nend do",
     "do i=1,n\ny = 0.3*x + 1e-2*x + 2.\nend do"},

    {"a.c", AP_WIDEN_COUNTER, NO_CAUSE,
     "size_t n;\n@for (unsigned int i = 0; i < n; i++) a[k + i]++;",
     "size_t n;\nfor (size_t i = 0; i < n; i++) a[k + i]++;"},
    {"a.c", AP_WIDEN_COUNTER, NO_CAUSE, "size_t m;\n@for (int i = lo; i < n; i++) a[k + i]++;",
     "size_t m;\nfor (long i = lo; i < n; i++) a[k + i]++;"},
    {"a.c", AP_WIDEN_COUNTER, NO_CAUSE, "@for (unsigned i = 0; i < n; i++) a[k + i] = i * 97;",
     NULL},

    {"a.c", AP_ADD_RESTRICT, NO_CAUSE,
     "void f(float a[], const float *const b, float (*c)[4], void (*g)(), int *unused) {\n"
     "@for (;;) a[0] = *b + c[0][0], g(); }",
     "void f(float a[restrict], const float *const restrict b, float (*restrict c)[4], void "
     "(*g)(), int "
     "*unused) {\nfor (;;) a[0] = *b + c[0][0], g(); }"},
    {"a.cc", AP_ADD_RESTRICT, NO_CAUSE,
     "void f(std::pair<int *, int> p, T &b) {\n@for (;;) b += p; }",
     "void f(std::pair<int *, int> p, T &__restrict b) {\nfor (;;) b += p; }"},
    {"a.c", AP_ADD_RESTRICT, NO_CAUSE, "void f(int *a, int *b) {\n@for (;;) *a = *b + (a == b); }",
     NULL},

    /* Counters that outlive their loops, and bounds that hide something. */
    {"a.c", AP_SWAP_LOOPS, NO_CAUSE,
     "void f(int j) { int k = 0, i;\n^for (j=0;j<n;j++)\n@for (i=0;i<m;i++) a[i][j]=0;\nfor "
     "(i=0;i<n;i++) b[i]=0; }",
     "void f(int j) { int k = 0, i;\nfor (i=0;i<m;i++)\nfor (j=0;j<n;j++) a[i][j]=0;\nfor "
     "(i=0;i<n;i++) b[i]=0; }"},
    {"a.c", AP_SWAP_LOOPS, NO_CAUSE,
     "void f() { int i, j;\n^for (j=0;j<n;j++)\n@for (i=0;i<m;i++) a[i][j]=0;\nreturn i; }", NULL},
    {"a.c", AP_SWAP_LOOPS, NO_CAUSE,
     "void f() { int i;\n^for (j=0;j<n;j++)\n@for (i=0;i<m;i++) a[i][j]=0;\n}", NULL},
    {"a.c", AP_SWAP_LOOPS, NO_CAUSE,
     "void f() { int i, j;\n#pragma omp for collapse(2)\nfor (k=0;k<n;k++)\n^for "
     "(j=0;j<n;j++)\n@for (i=0;i<m;i++) a[i][j]=0;\n}",
     NULL},
    {"a.c", AP_SWAP_LOOPS, NO_CAUSE, "^for (int j=0;j<n;j++)\n@for (int i=0;i<p->m;i++) a[i][j]=0;",
     NULL},
    {"a.c", AP_SWAP_LOOPS, NO_CAUSE, "^for (int j=0;j<n;j++)\n@for (int i=0;i<m/n;i++) a[i][j]=0;",
     NULL},
    {"a.c", AP_SWAP_LOOPS, NO_CAUSE,
     "for (int t=0;t<n;t++) ^for (int j=0;j<n;j++)\n@for (int i=0;i<n;i++) a[i][j]=t;", NULL},
    {"a.f90", AP_SWAP_LOOPS, NO_CAUSE,
     "integer i\n^do i=1,n\n@do j=1,m\na(i,j)=0\nend do\nend do\nprint *,(b(i),i=1,n)\nend",
     "integer i\ndo j=1,m\ndo i=1,n\na(i,j)=0\nend do\nend do\nprint *,(b(i),i=1,n)\nend"},
    {"a.f90", AP_SWAP_LOOPS, NO_CAUSE, "^do i=1,n\n@do j=1,m\na(i,j)=0\nend do\nend do\nk=i\nend",
     NULL},
    {"a.f90", AP_SWAP_LOOPS, NO_CAUSE,
     "optional m\n^do i=1,n\n@do j=1,m\na(i,j)=0\nend do\nend do\nend", NULL},
    {"a.f90", AP_SWAP_LOOPS, NO_CAUSE,
     "equivalence (a,b)\n^do i=1,n\n@do j=1,m\na(i,j)=0\nend do\nend do\nend", NULL},

    /* Loops that OpenMP does not take. */
    {"a.cc", AP_ADD_SIMD, SUM("s"), "{\n@for (;i<n;i++) s += x[i];\n}", NULL},
    {"a.cc", AP_ADD_SIMD, SUM("s"), "{\n@for (int i=0,m=n;i<m;i++) s += x[i];\n}", NULL},
    {"a.cc", AP_ADD_SIMD, SUM("s"), "{\n@for (int i=0;i+1<n;i++) s += x[i];\n}", NULL},
    {"a.cc", AP_ADD_SIMD, SUM("s"), "{\n@for (int i=n;i--;) s += x[i];\n}", NULL},
    {"a.cc", AP_ADD_SIMD, SUM("s"), "{\n@for (int i=0;i!=n;i+=2) s += x[i];\n}", NULL},
    {"a.cc", AP_ADD_SIMD, SUM("s"), "{\n@for (unsigned i=n;i<=n;i--) s += x[i];\n}", NULL},
    {"a.cc", AP_ADD_SIMD, SUM("s"), "{\n@for (int i=s;i<n;i++) s += x[i];\n}", NULL},
    {"a.cc", AP_ADD_SIMD, SUM("s"), "{\n@for (float x : v) s += x[i];\n}", NULL},
    {"a.c", AP_ADD_SIMD, SUM("s"), "{\n@for (int i=n;0<=i;i=i-2) s += x[i];\n}",
     "{\n#pragma omp simd reduction(+:s)\nfor (int i=n;0<=i;i=i-2) s += x[i];\n}"},
    {"a.cc", AP_ADD_SIMD, SUM("s"), "{\n@for (auto i=b;i!=e;++i) s += *i;\n}", NULL},
    {"a.c", AP_ADD_SIMD, SUM("s"), "{\n@for (int i=0;i<n;i++) { if (0) break; s += x[i]; }\n}",
     NULL},
    {"a.c", AP_ADD_SIMD, SUM("s"), "void f() { int i;\n@for (i=0;i<n;i++) s += x[i];\ng(i); }",
     NULL},
    {"a.cc", AP_ADD_SIMD, SUM("s"), "constexpr int f() {\n@for (int i=0;i<n;i++) s += x[i];\n}",
     NULL},
    {"a.f90", AP_ADD_SIMD, SUM("s"), "20 @do i=1,n\ns=s+x(i)\nend do", NULL},
    {"a.f90", AP_ADD_SIMD, SUM("s"), "pointer s\n@do i=1,n\ns=s+x(i)\nend do", NULL},
    {"a.f90", AP_ADD_SIMD, SUM("s"), "associate (s => y(1))\n@do i=1,n\ns=s+x(i)\nend do", NULL},
    {"a.f90", AP_ADD_SIMD, SUM("s"), "!$ call g()\ns=0\n@do i=1,n\ns=s+x(i)\nend do", NULL},
    {"a.f90", AP_ADD_SIMD, SUM("s"), "s=0&\n!$&+1&\n+2\n@do i=1,n\ns=s+x(i)\nend do", NULL},
    {"a.f", AP_ADD_SIMD, SUM("s"), "c$10  s=1\n      @do i=1,n\n      s=s+x(i)\n      end do",
     NULL},
    {"a.f90", AP_ADD_SIMD, SUM("s"), "!$ use omp_lib\n!$ ! none\ns=0\n@do i=1,n\ns=s+x(i)\nend do",
     "!$ use omp_lib\n!$ ! none\ns=0\n!$omp simd reduction(+:s)\ndo i=1,n\ns=s+x(i)\nend do"},
    {"a.f90", AP_ADD_SIMD, SUM("s"),
     "!$ use omp_lib\ns=omp_get_wtime()\n@do i=1,n\ns=s+x(i)\nend do", NULL},
    {"a.f90", AP_ADD_SIMD, SUM("s"),
     "module m\n!$ use omp_lib\ncontains\n@do i=1,n\ns=s+x(i)\nend do", NULL},

    /* Locals that would stand for something else, or not compile. */
    {"a.c", AP_USE_LOCALS, IN_MEMORY("int"), "{\n@for (;;) p->d[p->n`++] = 1;\n}", NULL},
    {"a.c", AP_USE_LOCALS, IN_MEMORY("int"), "{\n@for (;;) { p->n `+= 1; o[i] = *p; }\n}", NULL},
    {"a.cc", AP_USE_LOCALS, IN_MEMORY("int"), "{\n@for (;;) *t `+= 1;\ndone: ; }", NULL},
    {"a.cc", AP_USE_LOCALS, IN_MEMORY("int"), "template <class T> {\n@for (;;) *t `+= 1;\n}",
     "template <class T> {\nauto t_sum = *t;\nfor (;;) t_sum += 1;\n*t = t_sum;\n}"},
    {"a.c", AP_USE_LOCALS, IN_MEMORY("int"), "#define W T_SUM\n{\n@for (;;) *t `+= W;\n}",
     "#define W T_SUM\n{\nint t_sum2 = *t;\nfor (;;) t_sum2 += W;\n*t = t_sum2;\n}"},
    {"a.cc", AP_USE_LOCALS, RELOAD("n", "int"), "{\n@for (;;) o[i] = [this] { return n; }();\n}",
     NULL},
    {"a.c", AP_USE_LOCALS, RELOAD("p->n", "int"),
     "if (k)\n@for (;;)\n#if A\no[i] = p->n;\n#else\no[i] = 0;\n#endif\n", NULL},

    /* Divisors that are more, or less, than they seem. */
    {"a.cc", AP_USE_RECIPROCAL, DIVISOR("d", true),
     "#define SUB(a, b) a - b\n{\n@for (;;) y[i] = x[i] `/ SUB(d, 1);\n}", NULL},
    {"a.cc", AP_USE_RECIPROCAL, DIVISOR("d", true),
     "#define A d - 1\n#define B A\n{\n@for (;;) y[i] = x[i] `/ B;\n}", NULL},
    {"a.cc", AP_USE_RECIPROCAL, DIVISOR("d", true),
     "#if X\n#define B d\n#else\n#define B d - 1\n#endif\n{\n@for (;;) y[i] = x[i] `/ B;\n}", NULL},
    {"a.cc", AP_USE_RECIPROCAL, DIVISOR("d", true),
     "{\n@for (;;) y[i] = x[i] `/ limits<short>::max();\n}", NULL},
    {"a.cc", AP_USE_RECIPROCAL, DIVISOR("d", true), "{\n@for (;;) y[i] = x[i] `/ (real)-d;\n}",
     NULL},
    {"a.cc", AP_USE_RECIPROCAL, DIVISOR("d", true), "{\n@for (;;) { s.d = k; y[i] `/= s.d; }\n}",
     "{\nfor (;;) { s.d = k; y[i] *= (1.0 / s.d); }\n}"},
    {"a.cc", AP_USE_RECIPROCAL, DIVISOR("d", true), "{\n@for (;;) { get(d); y[i] `/= d; }\n}",
     "{\nfor (;;) { get(d); y[i] *= (1.0 / d); }\n}"},
    {"a.cc", AP_USE_RECIPROCAL, DIVISOR("d", true),
     "#define W (d * 2)\n{\n@for (;;) { d = k; y[i] `/= W; }\n}",
     "#define W (d * 2)\n{\nfor (;;) { d = k; y[i] *= (1.0 / W); }\n}"},
    {"a.cc", AP_USE_RECIPROCAL, DIVISOR("d", true),
     "#define SET d = k\n{\n@for (;;) { SET; y[i] `/= d; }\n}",
     "#define SET d = k\n{\nfor (;;) { SET; y[i] *= (1.0 / d); }\n}"},
    {"a.f90", AP_USE_RECIPROCAL, DIVISOR("d", true),
     "@do i=1,n\ny(i) = x(i)/d + int(x(i)`/d)\nend do", NULL},
    {"a.f90", AP_USE_RECIPROCAL, DIVISOR("d", true),
     "@do i=1,n\ny(i) = x(i)`/d + sum((/d/))\nend do",
     "do i=1,n\ny(i) = x(i)*(1/d) + sum((/d/))\nend do"},

    /* Doubles that are meant as such. */
    {"a.c", AP_USE_FLOATS, LITERAL, "@for (;;) if (x[i] `> 0.7) d[i] += 0.1;",
     "for (;;) if (x[i] > 0.7f) d[i] += 0.1;"},
    {"a.c", AP_USE_FLOATS, LITERAL,
     "@for (;;) x[i] = pow(x[i], 0.3) `* 0.2 * (float)sin(t * 0.1), d *= 0.1;",
     "for (;;) x[i] = powf(x[i], 0.3f) * 0.2f * (float)sin(t * 0.1), d *= 0.1;"},
    {"a.cc", AP_USE_FLOATS, LITERAL, "@for (;;) x[i] = std::max(x[i] `* 0.3, limit);", NULL},
    {"a.f90", AP_USE_FLOATS, LITERAL, "@do i=1,n\ny = dabs(x*0.3d0)`\nend do", NULL},
    {"a.f90", AP_USE_FLOATS, LITERAL, "@do i=1,n\nif (x > 0.3d0) d = d + 0.1d0`\nend do", NULL},

    {"a.c", AP_WIDEN_COUNTER, NO_CAUSE,
     "#define NOISE (i * 97 >> 28)\n@for (unsigned i = 0; i < n; i++) a[k + i] = NOISE;", NULL},
    {"a.c", AP_ADD_RESTRICT, NO_CAUSE,
     "void f(int *a, int *b) { if (!a) a = b;\n@for (;;) *a = *b; }", NULL},
    {"a.c", AP_ADD_RESTRICT, NO_CAUSE, "void f(int *a, hook *g) {\n@for (;;) *a = 0; g(); }",
     "void f(int *restrict a, hook *g) {\nfor (;;) *a = 0; g(); }"},

    /* What macros, hosts and overloads hide. */
    {"a.c", AP_ADD_SIMD, SUM("s"), "TIMED({\n@for (int i=0;i<n;i++) s += x[i];\n})", NULL},
    {"a.c", AP_ADD_SIMD, SUM("s"), "{\n@for (unsigned i=k;i!=n;i++) s += x[i];\n}", NULL},
    {"a.f90", AP_ADD_SIMD, SUM("s"), "@do i=1,n\ns=s+at()\nend do\ncontains\nfunction at()\nend",
     NULL},
    {"a.f90", AP_SWAP_LOOPS, NO_CAUSE,
     "implicit none\n^do i=1,n\n@do j=1,m\na(i,j)=0\nend do\nend do\nend", NULL},
    {"a.c", AP_USE_LOCALS, IN_MEMORY("int"),
     "#define DONE if (k) return\n{\n@for (;;) { *t `+= 1; DONE; }\n}", NULL},
    {"a.c", AP_USE_LOCALS, IN_MEMORY("int"), "{\n@for (;;) EACH { *t `+= 1; }\nr = 0; }", NULL},
    {"a.cc", AP_USE_LOCALS, RELOAD("n", "int"), "{\n@for (;;) o[i] = get(n);\n}", NULL},
    {"a.cc", AP_USE_FLOATS, LITERAL, "@for (;;) x[i] = g(x[i] `* 0.3);", NULL},
    {"a.cc", AP_WIDEN_COUNTER, NO_CAUSE,
     "@for (unsigned i = 0; i < n; i++) a[k + std::min(i, m)]++;", NULL},

    /* "do" loops, which C places at their body and C++ at their keyword. */
    {"a.c", AP_USE_RECIPROCAL, DIVISOR("d", true), "{\ndo\n@{ y[i] `/= d; }\nwhile (++i < n);\n}",
     "{\nconst double inv_d = 1.0 / d;\ndo\n{ y[i] *= inv_d; }\nwhile (++i < n);\n}"},
    {"a.c", AP_USE_RECIPROCAL, DIVISOR("d", true), "{\ndo @y[i] `/= d; while (d = e[++i]);\n}",
     "{\ndo y[i] *= (1.0 / d); while (d = e[++i]);\n}"},
    {"a.cc", AP_USE_LOCALS, IN_MEMORY("int"), "{\nif (n)\n@do *t `+= x[i];\nwhile (++i < n);\n}",
     "{\nif (n) {\nint t_sum = *t;\ndo t_sum += x[i];\nwhile (++i < n);\n*t = t_sum;\n}\n}"},
    {"a.c", AP_USE_LOCALS, IN_MEMORY("int"), "{\ndo @{ *t `+= 1; } while (t[0] < n);\n}", NULL},
    {"a.c", AP_USE_LOCALS, IN_MEMORY("int"), "{\ndo @{ *t `+= 1; } while (0);\n}", NULL},
    {"a.c", AP_ADD_SIMD, SUM("s"), "{\ndo @{ s += x[i]; } while (++i < n);\n}", NULL},
    {"a.c", AP_ADD_SIMD, SUM("s"),
     "void f() { int i;\n@for (i=0;i<n;i++) s += x[i];\ndo g(i); while (i = h()); }", NULL},

    /* A counter that has other uses. */
    {"a.c", AP_ADD_SIMD, SUM("s"),
     "void f() { int i; i = 0; g(i);\n@for (i=0;i<n;i++) s += x[i];\ni = 1; g(i); }",
     "void f() { int i; i = 0; g(i);\n#pragma omp simd reduction(+:s)\nfor (i=0;i<n;i++) s += "
     "x[i];\ni = 1; g(i); }"},
    {"a.c", AP_ADD_SIMD, SUM("s"),
     "void f() { int i; i = 0; while (g(i)) {\n@for (i=0;i<n;i++) s += x[i];\n} }", NULL},
    {"a.c", AP_ADD_SIMD, SUM("s"),
     "void f() { int i;\n@for (i=0;i<n;i++) s += x[i];\nif (k) i = 1; g(i); }", NULL},
};

static const char *edit(ap_arena *arena, const row *each)
{
    ap_loop_causes causes = {.function_line = 1, .function_column = 6};
    ap_loop_hints hints = {.causes = &causes};
    ap_text plain = {.arena = arena}, edited = {.arena = arena};
    ap_position place = {NULL, 1, 1};
    for (const char *at = each->text; *at; at++) {
        if (*at == '@') {
            hints.position = place;
        } else if (*at == '^') {
            causes.partner_line = place.line;
        } else if (*at != '`') {
            ap_text_add_bytes(&plain, at, 1);
            place = *at == '\n' ? (ap_position){NULL, place.line + 1, 1}
                                : (ap_position){NULL, place.line, place.column + 1};
        }
        if (*at == '`' || (!at[1] && !causes.list.count)) {
            ap_cause *cause = AP_ADD(arena, causes.list);
            *cause = each->cause;
            cause->line = place.line;
            cause->column = place.column;
        }
    }
    ap_language language = strstr(each->name, ".f")    ? AP_LANGUAGE_FORTRAN
                           : strstr(each->name, ".cc") ? AP_LANGUAGE_CXX
                                                       : AP_LANGUAGE_C;
    ap_source_text *source = ap_scan_source(arena, each->name, plain.data, plain.length, language);
    ap_edits edits;
    if (!ap_edit_loop(arena, source, &hints, AP_REMEDY(each->remedy), &edits))
        return NULL;
    ap_add_edited_text(&edited, source->text, 0, (uint32_t)source->length, &edits);
    return edited.data;
}

TEST(edits_keep_the_style_or_refuse)
{
    for (size_t i = 0; i < AP_COUNT(rows); i++) {
        test_context("%s", rows[i].text);
        const char *edited = edit(arena, &rows[i]);
        CHECK_STRING(edited ? edited : "(refused)", rows[i].edited ? rows[i].edited : "(refused)");
    }
}

TEST(an_access_that_leaves_the_loop_needs_a_promise)
{
    ap_cause cause = RELOAD("p->k", "float");
    ap_loop_causes causes = {.list = {&cause, 1}};
    ap_loop_hints hints = {.causes = &causes, .written_in = "scale<float>"};
    ap_loop_result loop = {.source = &hints};
    const char *promises = ap_word_remedy(arena, &loop, AP_USE_RECIPROCAL, 0).promises;
    CHECK_CONTAINS(promises, "overlap nothing");
    CHECK_CONTAINS(promises, "no iterations");
    CHECK_CONTAINS(promises, "every instance");
    CHECK_CONTAINS(ap_word_remedy(arena, &loop, AP_USE_LOCALS, 0).promises, "no iterations");
    cause.kind = AP_CAUSE_ACCUMULATOR;
    CHECK_CONTAINS(ap_word_remedy(arena, &loop, AP_ADD_SIMD, 0).promises, "no iterations");
    cause.subject = "total";
    CHECK(!ap_word_remedy(arena, &loop, AP_ADD_SIMD, 0).promises);
}

TEST(edits_that_overlap_do_not_merge)
{
    ap_edits all = {0};
    ap_edit first[] = {{2, 5, "a"}}, same[] = {{0, 0, "b"}, {2, 5, "a"}},
            other[] = {{7, 7, "c"}, {4, 6, "d"}};
    CHECK(ap_merge_edits(arena, &all, &(ap_edits){first, 1}));
    CHECK(ap_merge_edits(arena, &all, &(ap_edits){same, 2}));
    CHECK(!ap_merge_edits(arena, &all, &(ap_edits){other, 2}));
    ap_text text = {.arena = arena};
    ap_add_edited_text(&text, "01234567", 0, 8, &all);
    CHECK_STRING(text.data, "b01a567");
}
