#include "process.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PROCESS_LIMIT = 1024, FOLDER_LIMIT = 1024, CHUNK_BYTES = 64 * 1024 };

/* What a signal must not leave behind. It changes only while signals are held. */
static pid_t running[PROCESS_LIMIT], owner;
static char *folders[FOLDER_LIMIT];

static sigset_t hold_signals(void)
{
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    return before;
}

static void release_signals(sigset_t before)
{
    sigprocmask(SIG_SETMASK, &before, NULL);
}

/* With system calls alone, as it runs in a signal handler. Links are not followed. */
static void remove_tree(int parent, const char *name)
{
    if (unlinkat(parent, name, 0) == 0)
        return;
    int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0)
        return;
    _Alignas(struct dirent64) char entries[2048];
    for (ssize_t length; (length = getdents64(folder, entries, sizeof entries)) > 0;)
        for (ssize_t at = 0; at < length;) {
            const struct dirent64 *entry = (const void *)(entries + at);
            if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
                remove_tree(folder, entry->d_name);
            at += entry->d_reclen;
        }
    close(folder);
    unlinkat(parent, name, AT_REMOVEDIR);
}

/* A compiler driver removes its own temporary files on SIGTERM. */
static void clean_up(void)
{
    if (getpid() != owner)
        return;
    for (size_t i = 0; i < PROCESS_LIMIT; i++)
        if (running[i])
            kill(-running[i], SIGTERM);
    for (size_t i = 0; i < PROCESS_LIMIT; i++)
        if (running[i])
            waitpid(running[i], NULL, 0);
    for (size_t i = 0; i < FOLDER_LIMIT; i++)
        if (folders[i])
            remove_tree(AT_FDCWD, folders[i]);
}

static void on_signal(int number)
{
    clean_up();
    raise(number);
}

/* A signal that is ignored, as under nohup, stays so. */
static void arrange_clean_up(void)
{
    static const int numbers[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGUSR1,
                                  SIGUSR2, SIGALRM, SIGXCPU, SIGXFSZ};
    if (owner)
        return;
    owner = getpid();
    atexit(clean_up);
    signal(SIGCHLD, SIG_DFL);
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = (int)SA_RESETHAND}, before;
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < AP_COUNT(numbers); i++)
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
            sigaction(numbers[i], &action, NULL);
}

static pid_t *slot_of(pid_t id)
{
    for (size_t i = 0; i < PROCESS_LIMIT; i++)
        if (running[i] == id)
            return &running[i];
    return NULL;
}

/* We read what these programs print, so it must not be translated. */
static char **environment_in_english(ap_arena *arena)
{
    size_t count = 0, kept = 0;
    while (environ[count])
        count++;
    char **variables = AP_NEW(arena, char *, count + 2);
    for (size_t i = 0; i < count; i++)
        if (strncmp(environ[i], "LC_ALL=", strlen("LC_ALL=")) != 0)
            variables[kept++] = environ[i];
    variables[kept] = "LC_ALL=C";
    return variables;
}

/* In a process group of its own, so that its children end with it. Gives an errno value. */
static int spawn(cli_process *process, int output)
{
    char **variables = environment_in_english(process->arena);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, process->error_file, STDERR_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    if (process->folder)
        posix_spawn_file_actions_addchdir_np(&actions, process->folder);
    sigset_t before = hold_signals();
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&attributes, &before);
    arrange_clean_up();
    pid_t *slot = slot_of(0), id = 0;
    int cause = slot ? posix_spawnp(&id, process->command[0], &actions, &attributes,
                                    process->command, variables)
                     : EAGAIN;
    if (!cause)
        *slot = process->id = id;
    release_signals(before);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

/* The copy looks after its own processes and folders, and after none of ours. */
static int start_copy(cli_process *process, int output)
{
    fflush(NULL);
    sigset_t before = hold_signals();
    arrange_clean_up();
    pid_t *slot = slot_of(0), id = slot ? fork() : -1;
    int cause = id >= 0 ? 0 : slot ? errno : EAGAIN;
    if (id >= 0)
        setpgid(id, id);
    if (id == 0) {
        owner = getpid();
        memset(running, 0, sizeof running);
        memset((void *)folders, 0, sizeof folders);
        dup2(output, STDOUT_FILENO);
        dup2(process->error_file, STDERR_FILENO);
        release_signals(before);
        int status = process->work(process->context);
        fflush(NULL);
        clean_up();
        _exit(status);
    }
    if (id > 0)
        *slot = process->id = id;
    release_signals(before);
    return cause;
}

/* What is not streamed goes to a file in memory, so that no process waits for its reader. */
bool cli_start_process(cli_process *process, ap_error *error)
{
    if (process->folder && access(process->folder, X_OK) != 0)
        return ap_fail(error, "cannot run '%s' in %s: %s", process->command[0], process->folder,
                       strerror(errno));
    process->output = process->errors = (ap_text){.arena = process->arena};
    int ends[2] = {-1, -1};
    process->error_file = memfd_create("errors", MFD_CLOEXEC);
    bool opened = process->error_file >= 0 &&
                  (process->streams ? pipe2(ends, O_CLOEXEC) == 0
                                    : (ends[0] = memfd_create("output", MFD_CLOEXEC)) >= 0);
    process->output_file = ends[0];
    int cause =
        opened ? (process->work ? start_copy : spawn)(process, ends[process->streams]) : errno;
    if (ends[1] >= 0)
        close(ends[1]);
    if (cause && process->output_file >= 0)
        close(process->output_file);
    if (cause && process->error_file >= 0)
        close(process->error_file);
    return !cause || ap_fail(error, "cannot run '%s': %s",
                             process->work ? "asmperf" : process->command[0], strerror(cause));
}

static bool read_chunk(int file, ap_text *to)
{
    char chunk[CHUNK_BYTES];
    ssize_t length;
    while ((length = read(file, chunk, sizeof chunk)) < 0 && errno == EINTR)
        continue;
    if (length > 0)
        ap_text_add_bytes(to, chunk, (size_t)length);
    return length > 0;
}

bool cli_read_output(cli_process *process, ap_text *to)
{
    return process->id && read_chunk(process->output_file, to);
}

static void take_file(int file, ap_text *to)
{
    if (lseek(file, 0, SEEK_SET) == 0)
        while (read_chunk(file, to))
            continue;
    close(file);
}

/* The process is left to be collected, so that its number is not given to another. */
static pid_t await_end(idtype_t kind, pid_t id)
{
    siginfo_t ended = {0};
    while (waitid(kind, (id_t)id, &ended, WEXITED | WNOWAIT) != 0 && errno == EINTR)
        continue;
    return ended.si_pid;
}

void cli_wait_for_process(cli_process *process)
{
    if (!process->id)
        return;
    if (process->streams)
        close(process->output_file);
    await_end(P_PID, process->id);
    int status = 0;
    sigset_t before = hold_signals();
    waitpid(process->id, &status, 0);
    *slot_of(process->id) = 0;
    release_signals(before);
    process->id = 0;
    process->status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    if (!process->streams)
        take_file(process->output_file, &process->output);
    take_file(process->error_file, &process->errors);
}

bool cli_run_process(cli_process *process, ap_error *error)
{
    bool started = cli_start_process(process, error);
    cli_wait_for_process(process);
    return started;
}

cli_process *cli_wait_for_any(cli_process *processes, size_t count)
{
    cli_process *chosen = NULL;
    for (size_t i = 0; i < count && !chosen; i++)
        chosen = processes[i].id ? &processes[i] : NULL;
    if (!chosen)
        return NULL;
    pid_t ended = await_end(P_ALL, 0);
    for (size_t i = 0; i < count; i++)
        if (ended && processes[i].id == ended)
            chosen = &processes[i];
    cli_wait_for_process(chosen);
    return chosen;
}

const char *cli_make_temporary_folder(ap_arena *arena, ap_error *error)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : P_tmpdir;
    char *pattern = ap_format(arena, "%s/asmperf-XXXXXX", parent);
    size_t slot = 0;
    while (slot < FOLDER_LIMIT && folders[slot])
        slot++;
    sigset_t before = hold_signals();
    arrange_clean_up();
    errno = EMFILE;
    bool made = slot < FOLDER_LIMIT && mkdtemp(pattern);
    int cause = errno;
    if (made && !(folders[slot] = realpath(pattern, NULL))) {
        cause = errno;
        rmdir(pattern);
        made = false;
    }
    release_signals(before);
    if (made)
        return ap_copy_text(arena, folders[slot]);
    ap_fail(error, "cannot make a folder in %s: %s", parent, strerror(cause));
    return NULL;
}

void cli_remove_temporary_folder(const char *path)
{
    sigset_t before = hold_signals();
    for (size_t i = 0; i < FOLDER_LIMIT; i++)
        if (folders[i] && strcmp(folders[i], path) == 0) {
            remove_tree(AT_FDCWD, path);
            free(folders[i]);
            folders[i] = NULL;
        }
    release_signals(before);
}

FILE *cli_open_temporary_file(ap_arena *arena, ap_error *error)
{
    const char *folder = cli_make_temporary_folder(arena, error);
    if (!folder)
        return NULL;
    FILE *file = fopen(ap_format(arena, "%s/spool", folder), "w+e");
    if (!file)
        ap_fail(error, "cannot write in %s: %s", folder, strerror(errno));
    cli_remove_temporary_folder(folder);
    return file;
}
