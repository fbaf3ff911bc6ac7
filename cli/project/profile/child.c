#include "project/profile/child.h"

#include "support/arena.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* Job control keeps its usual effect. A closed pipe or a full file must not end the profiler. */
static sigset_t watched_signals(void)
{
    static const int numbers[] = {SIGCHLD, SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGUSR1,
                                  SIGUSR2, SIGALRM, SIGPIPE, SIGXFSZ, SIGWINCH};
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < AP_COUNT(numbers); i++)
        sigaddset(&set, numbers[i]);
    return set;
}

static void __attribute__((noreturn)) run_when_released(int channel, char *const *command)
{
    char go;
    if (read(channel, &go, 1) == 1) {
        execvp(command[0], command);
        int cause = errno;
        send(channel, &cause, sizeof cause, MSG_NOSIGNAL);
    }
    _exit(127);
}

bool cli_fork_child(cli_child *child, char *const *command, ap_error *error)
{
    int ends[2];
    sigset_t watched = watched_signals(), original;
    *child = (cli_child){.name = command[0]};
    child->signals = signalfd(-1, &watched, SFD_CLOEXEC | SFD_NONBLOCK);
    if (child->signals < 0 || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return ap_fail(error, "cannot start %s: %s", child->name, strerror(errno));
    sigprocmask(SIG_BLOCK, &watched, &original);
    sighandler_t on_child = signal(SIGCHLD, SIG_DFL);
    child->process = fork();
    if (child->process == 0) {
        close(ends[0]);
        signal(SIGCHLD, on_child);
        sigprocmask(SIG_SETMASK, &original, NULL);
        run_when_released(ends[1], command);
    }
    int cause = errno;
    close(ends[1]);
    child->channel = ends[0];
    return child->process > 0 ||
           ap_fail(error, "cannot start %s: %s", child->name, strerror(cause));
}

void cli_abandon_child(cli_child *child)
{
    close(child->channel);
    waitpid(child->process, &child->status, 0);
}

bool cli_release_child(cli_child *child, ap_error *error)
{
    int cause = 0;
    send(child->channel, "", 1, MSG_NOSIGNAL);
    if (read(child->channel, &cause, sizeof cause) == sizeof cause) {
        cli_abandon_child(child);
        return ap_fail(error, "cannot run %s: %s", child->name, strerror(cause));
    }
    close(child->channel);
    return true;
}

bool cli_child_has_ended(cli_child *child)
{
    struct signalfd_siginfo received;
    while (read(child->signals, &received, sizeof received) == sizeof received) {
        /* The terminal signals the whole process group, so the child has had its own. */
        bool sent = received.ssi_code <= SI_USER && received.ssi_pid != (uint32_t)getpid() &&
                    received.ssi_pid != (uint32_t)child->process;
        if (sent && received.ssi_signo != SIGCHLD)
            kill(child->process, (int)received.ssi_signo);
    }
    return wait4(child->process, &child->status, WNOHANG, &child->usage) == child->process;
}

int cli_end_like_child(const cli_child *child)
{
    if (!WIFSIGNALED(child->status))
        return WEXITSTATUS(child->status);
    int number = WTERMSIG(child->status);
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* the child's core file must stay */
    signal(number, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
    return 128 + number;
}
