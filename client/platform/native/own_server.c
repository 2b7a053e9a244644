/* Starting and finding the user's own server.
 *
 * Its lock on the data folder shows that it is alive, which no process id could. Two clients may
 * start one at once: the loser exits, and both read the winner's endpoint file. */
#include "client/platform/native/own_server.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/files.h"
#include "common/base/memory.h"

enum {
    MAX_ENDPOINT_BYTES = 4096,
    MAX_LOG_BYTES = 1024 * 1024, /* a longer log is emptied at the next start */
};

/* One started process, until it has exited or the client ends. */
struct child {
    struct own_server *local;
    struct child *next;
    uv_process_t process;
    uv_pipe_t output;
    char byte;
    int open_handles;
};

struct own_server {
    uv_timer_t timer;
    own_server_found_fn *found;
    void *context;
    char *data_path, *log_path;
    struct child *children;
    bool searching;
};

static void report_trouble(struct own_server *local, const char *trouble)
{
    struct problem problem;
    problem_describe(&problem, "Cannot start your own arena: %s", trouble);
    local->searching = false;
    local->found(local->context, NULL, problem.text);
}

/* The server's last words are the cause of its failure. */
static void report_log(struct own_server *local)
{
    struct buffer log = {0};
    const char *trouble = local->log_path;
    if (file_read(local->log_path, 2 * (size_t)MAX_LOG_BYTES, &log, NULL) && log.length > 1) {
        buffer_set_length(&log, log.length - 1);
        const char *newline = strrchr(log.data, '\n');
        trouble = newline != NULL ? newline + 1 : log.data;
    }
    report_trouble(local, trouble);
    buffer_free(&log);
}

static void report_endpoint(struct own_server *local)
{
    char *path = memory_format("%s/endpoint.json", local->data_path);
    struct json *file = json_parse_file(path, MAX_ENDPOINT_BYTES, NULL);
    struct own_server_endpoint endpoint = {
        .address = json_get_string(file, "address", NULL),
        .secret = json_get_string(file, "secret", ""),
    };
    if (endpoint.address != NULL) {
        local->searching = false;
        local->found(local->context, &endpoint, NULL);
    } else {
        report_log(local);
    }
    json_free(file);
    free(path);
}

static void on_child_handle_closed(uv_handle_t *handle)
{
    struct child *child = handle->data;
    if (--child->open_handles == 0)
        free(child);
}

static void on_allocate(uv_handle_t *handle, size_t size, uv_buf_t *buffer)
{
    (void)size;
    struct child *child = handle->data;
    *buffer = uv_buf_init(&child->byte, 1);
}

/* The server's first output, or the end of its output, means that it has settled. */
static void on_output(uv_stream_t *output, ssize_t count, const uv_buf_t *buffer)
{
    (void)buffer;
    struct child *child = output->data;
    if (count != 0) {
        uv_read_stop(output);
        report_endpoint(child->local);
    }
}

static void close_child(struct child *child)
{
    struct child **link = &child->local->children;
    while (*link != child)
        link = &(*link)->next;
    *link = child->next;
    uv_close((uv_handle_t *)&child->process, on_child_handle_closed);
    uv_close((uv_handle_t *)&child->output, on_child_handle_closed);
}

static void on_child_exit(uv_process_t *process, int64_t status, int signal_number)
{
    (void)status;
    (void)signal_number;
    struct child *child = process->data;
    struct own_server *local = child->local;
    bool unreported = uv_is_active((uv_handle_t *)&child->output) != 0;
    close_child(child);
    if (unreported)
        report_endpoint(local);
}

/* The server that was installed with this client, or else whichever is on the PATH. */
static char *server_program(void)
{
    char client[PATH_MAX];
    size_t size = sizeof client;
    if (uv_exepath(client, &size) == 0) {
        char *beside = memory_format("%s/golemistd", dirname(client));
        if (access(beside, X_OK) == 0)
            return beside;
        free(beside);
    }
    return memory_copy_text("golemistd");
}

static int open_log(const char *path, struct problem *problem)
{
    char *folder = memory_copy_text(path);
    bool has_folder = folder_create(dirname(folder), problem);
    free(folder);
    if (!has_folder)
        return -1;
    struct stat status;
    int emptied = stat(path, &status) == 0 && status.st_size > MAX_LOG_BYTES ? O_TRUNC : 0;
    file_touch(path);
    int log = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | emptied, 0600);
    if (log < 0)
        problem_describe(problem, "%s: %s", path, strerror(errno));
    return log;
}

static int spawn(struct own_server *local, struct child *child, int log)
{
    char *program = server_program();
    char *arguments[] = {program,       "--data", local->data_path, "--listen",  "127.0.0.1:0",
                         "--idle-exit", "60",     "--trust",        "127.0.0.1", "--allow-imports",
                         NULL};
    uv_stdio_container_t streams[] = {
        {.flags = UV_IGNORE},
        {.flags = UV_CREATE_PIPE | UV_WRITABLE_PIPE, .data.stream = (uv_stream_t *)&child->output},
        {.flags = UV_INHERIT_FD, .data.fd = log},
    };
    uv_process_options_t options = {.exit_cb = on_child_exit,
                                    .file = program,
                                    .args = arguments,
                                    .flags = UV_PROCESS_DETACHED,
                                    .stdio_count = COUNT_OF(streams),
                                    .stdio = streams};
    int status = uv_spawn(local->timer.loop, &child->process, &options);
    free(program);
    return status;
}

static bool is_running(const struct own_server *local)
{
    char *path = memory_format("%s/lock", local->data_path);
    int lock = open(path, O_RDONLY | O_CLOEXEC);
    bool held = lock >= 0 && flock(lock, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (lock >= 0)
        close(lock);
    free(path);
    return held;
}

static bool has_endpoint(const struct own_server *local)
{
    char *path = memory_format("%s/endpoint.json", local->data_path);
    bool exists = file_exists(path);
    free(path);
    return exists;
}

static void start_server(uv_timer_t *timer)
{
    struct own_server *local = timer->data;
    if (local->data_path == NULL || local->log_path == NULL) {
        report_trouble(local, "there is no home folder to keep it in. Set HOME.");
        return;
    }
    if (has_endpoint(local) && is_running(local)) {
        report_endpoint(local);
        return;
    }
    struct problem problem;
    int log = open_log(local->log_path, &problem);
    if (log < 0) {
        report_trouble(local, problem.text);
        return;
    }
    struct child *child = memory_allocate(sizeof *child);
    *child = (struct child){.local = local, .next = local->children, .open_handles = 2};
    local->children = child;
    uv_pipe_init(timer->loop, &child->output, 0);
    child->process.data = child->output.data = child;
    int status = spawn(local, child, log);
    close(log);
    if (status == 0) {
        uv_read_start((uv_stream_t *)&child->output, on_allocate, on_output);
        return;
    }
    close_child(child);
    problem_describe(&problem, "golemistd: %s. Install it beside golemist.", uv_strerror(status));
    report_trouble(local, problem.text);
}

struct own_server *own_server_create(uv_loop_t *loop, own_server_found_fn *found, void *context)
{
    struct own_server *local = memory_allocate(sizeof *local);
    uv_timer_init(loop, &local->timer);
    local->timer.data = local;
    local->found = found;
    local->context = context;
    local->data_path = user_folder_path(USER_FOLDER_DATA, "server");
    local->log_path = user_folder_path(USER_FOLDER_STATE, "server.log");
    return local;
}

static void on_timer_closed(uv_handle_t *timer)
{
    struct own_server *local = timer->data;
    free(local->data_path);
    free(local->log_path);
    free(local);
}

void own_server_destroy(struct own_server *local)
{
    while (local->children != NULL)
        close_child(local->children);
    uv_close((uv_handle_t *)&local->timer, on_timer_closed);
}

void own_server_find(struct own_server *local, uint64_t delay_ms)
{
    if (!local->searching) {
        local->searching = true;
        uv_timer_start(&local->timer, start_server, delay_ms, 0);
    }
}
