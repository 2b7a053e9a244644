/* Starts the arena, and sets its one player up over the protocol, as any program could. */
#include "server/editor/playtest.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <sodium.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <uv.h>

#include "common/base/files.h"
#include "common/base/memory.h"
#include "common/base/text.h"

#define READY_LINE "listening on 127.0.0.1:"
#define IDLE_SECONDS "900" /* ends an arena whose editor was killed */

enum {
    PASSWORD_BYTES = 16,
    PATIENCE_SECONDS = 30,
    OPEN_FOLDERS = 4,
};

struct arena {
    char password[PASSWORD_BYTES * 2 + 1]; /* keeps this computer's other users out */
    int64_t port;
    FILE *connection;
};

/* Numbers stand in for the files' names, which count only for their order. */
static bool copy_mod(const struct json *files, const char *folder, struct problem *problem)
{
    bool is_copied = folder_create(folder, problem);
    int number = 0;
    JSON_EACH (document, files) {
        char *path = memory_format("%s/%03d.json", folder, number++);
        char *text = json_to_text(document);
        is_copied = is_copied && file_replace(path, text, strlen(text), 0600, problem);
        free(text);
        free(path);
    }
    return is_copied;
}

/* It gets neither the user's settings nor their environment, which may open an arena to others. */
static bool spawn(struct playtest *playtest, const struct arena *arena, char *mod, int output,
                  struct problem *problem)
{
    char program[PATH_MAX];
    size_t size = sizeof program;
    if (uv_exepath(program, &size) != 0)
        return problem_set(problem, "The editor cannot find its own program.");
    char *data = memory_format("%s/data", playtest->folder);
    char *listen = memory_format("--listen=127.0.0.1:%d", playtest->port);
    char *password = memory_format("GOLEMIST_JOIN_PASSWORD=%s", arena->password);
    const char *arguments[] = {
        program,
        "--config=/dev/null",
        "--data",
        data,
        "--content",
        mod,
        "--allow-imports",
        listen,
        "--no-lan-announce",
        "--idle-exit",
        IDLE_SECONDS,
        "--log-level=error",
        NULL,
    };
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    int error = posix_spawn(&playtest->process, program, &actions, NULL, (char **)arguments,
                            (char *[]){password, NULL});
    posix_spawn_file_actions_destroy(&actions);
    free(password);
    free(listen);
    free(data);
    return error == 0 || problem_set(problem, "Cannot start %s: %s.", program, strerror(error));
}

static bool read_port(int output, struct arena *arena, struct problem *problem)
{
    char text[128] = {0};
    bool is_ready = read(output, text, sizeof text - 1) > (ssize_t)strlen(READY_LINE);
    text[strcspn(text, "\n")] = '\0';
    return (is_ready && text_to_integer(text + strlen(READY_LINE), 1, UINT16_MAX, &arena->port)) ||
           problem_set(problem, "The arena did not start. The editor's terminal says why.");
}

static bool start_arena(struct playtest *playtest, const struct json *files, struct arena *arena,
                        struct problem *problem)
{
    char temporary[PATH_MAX] = "";
    uv_os_tmpdir(temporary, &(size_t){sizeof temporary});
    char *folder = memory_format("%s/golemist-playtest-XXXXXX", temporary);
    if (mkdtemp(folder) == NULL) {
        free(folder);
        return problem_set(problem, "Cannot make a folder in %s: %s.", temporary, strerror(errno));
    }
    playtest->folder = folder;
    int output[2];
    if (pipe2(output, O_CLOEXEC) != 0)
        return problem_set(problem, "Cannot start an arena: %s.", strerror(errno));

    char *mod = memory_format("%s/mod", folder);
    bool is_started =
        copy_mod(files, mod, problem) && spawn(playtest, arena, mod, output[1], problem);
    close(output[1]);
    is_started = is_started && read_port(output[0], arena, problem);
    close(output[0]);
    free(mod);
    return is_started;
}

static bool connect_to(struct arena *arena, struct problem *problem)
{
    struct sockaddr_in address;
    uv_ip4_addr("127.0.0.1", (int)arena->port, &address);
    struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    arena->connection = fdopen(descriptor, "r");
    return (arena->connection != NULL &&
            setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) == 0 &&
            connect(descriptor, (struct sockaddr *)&address, sizeof address) == 0) ||
           problem_set(problem, "Cannot reach the arena: %s.", strerror(errno));
}

/* The next message that is a response, past any notifications; or NULL. */
static struct json *read_response(struct arena *arena)
{
    char *line = NULL;
    size_t size = 0;
    struct json *message = NULL;
    while (json_get(message, "id") == NULL) {
        json_free(message);
        ssize_t length = getline(&line, &size, arena->connection);
        message = length > 0 ? json_parse(line, (size_t)length, NULL) : NULL;
        if (message == NULL)
            break;
    }
    free(line);
    return message;
}

/* Frees `params`. Returns the result, which the caller frees; or NULL. */
static struct json *call(struct arena *arena, const char *method, struct json *params,
                         struct problem *problem)
{
    struct json *request = json_new_object();
    json_add_string(request, "jsonrpc", "2.0");
    json_add_integer(request, "id", 1);
    json_add_string(request, "method", method);
    json_add(request, "params", params);
    struct buffer line = {0};
    json_print(request, &line);
    buffer_append_text(&line, "\n");
    bool is_sent = send(fileno(arena->connection), line.data, line.length, MSG_NOSIGNAL) ==
                   (ssize_t)line.length;
    buffer_free(&line);
    json_free(request);

    struct json *response = is_sent ? read_response(arena) : NULL;
    struct json *result = json_detach(response, json_get(response, "result"));
    if (result == NULL)
        problem_describe(problem, "The arena refused %s: %s", method,
                         json_get_string(json_get(response, "error"), "message", "it is silent."));
    json_free(response);
    return result;
}

/* The calls that lead into the battle, as an object of parameters by method. */
static struct json *plan_calls(const struct arena *arena, const struct playtest_plan *plan)
{
    struct json *calls = json_new_object();
    struct json *account = json_add_object(calls, "account.create");
    json_add_string(account, "name", PLAYTEST_PLAYER);
    json_add_string(account, "join_password", arena->password);
    json_add(json_add_object(calls, "golemist.import"), "export", json_copy(plan->export));
    struct json *room = json_add_object(calls, "room.create");
    json_add_string(room, "mode", "campaign");
    json_add_string(room, "stage", plan->stage);
    json_add_string(room, "difficulty", plan->difficulty);
    json_add_boolean(room, "placement", true);
    json_add_object(calls, "room.ready");
    json_add_object(calls, "account.login_code");
    return calls;
}

static char *begin_battle(struct arena *arena, const struct playtest_plan *plan,
                          struct problem *problem)
{
    struct json *calls = plan_calls(arena, plan);
    struct json *result = NULL;
    JSON_EACH (params, calls) {
        json_free(result);
        result = call(arena, json_key(params), json_copy(params), problem);
        if (result == NULL)
            break;
    }
    char *link = result == NULL
                     ? NULL
                     : memory_format("http://127.0.0.1:%d/#name=" PLAYTEST_PLAYER "&login=%s",
                                     (int)arena->port, json_get_string(result, "code", ""));
    json_free(result);
    json_free(calls);
    return link;
}

char *playtest_start(struct playtest *playtest, const struct playtest_plan *plan,
                     struct problem *problem)
{
    playtest_stop(playtest);
    struct arena arena = {0};
    unsigned char secret[PASSWORD_BYTES];
    randombytes_buf(secret, sizeof secret);
    sodium_bin2hex(arena.password, sizeof arena.password, secret, sizeof secret);

    char *link = NULL;
    if (start_arena(playtest, plan->files, &arena, problem) && connect_to(&arena, problem))
        link = begin_battle(&arena, plan, problem);
    if (arena.connection != NULL)
        fclose(arena.connection);
    if (link == NULL)
        playtest_stop(playtest);
    return link;
}

static int remove_path(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void playtest_stop(struct playtest *playtest)
{
    /* Its data is thrown away, so there is no need to wait for an orderly stop. */
    if (playtest->process > 0 && kill(playtest->process, SIGKILL) == 0)
        waitpid(playtest->process, NULL, 0);
    if (playtest->folder != NULL)
        nftw(playtest->folder, remove_path, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    free(playtest->folder);
    *playtest = (struct playtest){.port = playtest->port};
}
