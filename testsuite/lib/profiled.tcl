# What the tests of profiles share: a program with a thread, a child process and a library.

write_file library.c {
unsigned long mix(long n) { unsigned long h = 3; for (long i = 0; i < n; i++) h = h * h + i; return h; }
}
write_file app.c {
#include <pthread.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
unsigned long mix(long n);
double v[2048];
__attribute__((noipa)) double add(long n) { double s = 0; for (long i = 0; i < n; i++) s += v[i]; return s; }
__attribute__((noipa)) void some(long n, const char *c, volatile long *out)
{
    for (long i = 0; i < n; i++)
        if (c[i])
            *out = i;
}
static void *in_thread(void *unused)
{
    for (clock_t end = clock() + CLOCKS_PER_SEC / 3; clock() < end;)
        for (int r = 0; r < 200; r++)
            add(2048);
    return unused;
}
int main(void)
{
    pthread_t thread;
    pthread_create(&thread, 0, in_thread, 0);
    pthread_join(thread, 0);
    if (fork() == 0)
        for (clock_t end = clock() + CLOCKS_PER_SEC / 3; clock() < end;)
            mix(400000);
    wait(0);
}
}
set record {record report=none}
must [compile $record -O2 -shared -fPIC -Wl,--build-id=none library.c -o libmix.so]
must [compile $record -O2 -pie -fPIE -Wl,--build-id -pthread app.c -L. -lmix -Wl,-rpath,[pwd] -o app]

proc timed {profile args} {
    return [out [asmperf report app {*}$args --profile $profile --format json]]
}
proc share {report function} {
    return [json $report "\[.loops\[\] | select(.function == \"$function\").time_share\] | add"]
}
