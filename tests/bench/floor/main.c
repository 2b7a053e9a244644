/*
 * The floor: the least that any durable server could do. It takes a line, appends a 400-byte row in
 * a group commit with golemistd's SQLite settings, and replies. It shares no code with the server
 * that it is compared to, parses nothing, and ends at the first fault.
 */
#include <signal.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "common/base/buffer.h"
#include "common/base/memory.h"

enum {
    ROW_BYTES = 400,
    READ_BYTES = 65536,
    BACKLOG = 4096,
};

/* The lists hold a `uv_stream_t *` for each line. Connections are never freed. */
struct floor {
    sqlite3 *database;
    sqlite3_stmt *append;
    uv_async_t committed_signal;
    uv_check_t end_of_turn;
    struct buffer arrived; /* in this turn of the loop */
    char input[READ_BYTES];
    uv_cond_t has_work;
    uv_mutex_t mutex; /* guards the rest */
    struct buffer waiting;
    struct buffer committed;
};

static void require(bool holds, const char *what)
{
    if (!holds) {
        (void)fprintf(stderr, "bench_floor: cannot %s\n", what);
        _Exit(EXIT_FAILURE);
    }
}

static void execute(struct floor *floor, const char *sql)
{
    require(sqlite3_exec(floor->database, sql, NULL, NULL, NULL) == SQLITE_OK, sql);
}

static void move_list(struct buffer *to, struct buffer *from)
{
    buffer_append(to, buffer_text(from), from->length);
    buffer_free(from);
}

static void write_for_ever(void *argument)
{
    struct floor *floor = argument;
    struct buffer batch = {0};
    for (;;) {
        uv_mutex_lock(&floor->mutex);
        move_list(&floor->committed, &batch);
        uv_async_send(&floor->committed_signal);
        while (floor->waiting.length == 0)
            uv_cond_wait(&floor->has_work, &floor->mutex);
        move_list(&batch, &floor->waiting);
        uv_mutex_unlock(&floor->mutex);

        execute(floor, "BEGIN IMMEDIATE");
        for (size_t at = 0; at < batch.length; at += sizeof(uv_stream_t *)) {
            require(sqlite3_step(floor->append) == SQLITE_DONE, "append");
            sqlite3_reset(floor->append);
        }
        execute(floor, "COMMIT");
    }
}

static void reply(uv_async_t *signal)
{
    static char line[] = "{\"jsonrpc\":\"2.0\",\"id\":3,\"result\":{\"seq\":1}}\n";
    struct floor *floor = signal->loop->data;
    struct buffer batch = {0};
    uv_mutex_lock(&floor->mutex);
    move_list(&batch, &floor->committed);
    uv_mutex_unlock(&floor->mutex);
    for (size_t at = 0; at < batch.length; at += sizeof(uv_stream_t *)) {
        uv_stream_t *stream = NULL;
        memcpy((void *)&stream, batch.data + at, sizeof(uv_stream_t *));
        uv_try_write(stream, &(uv_buf_t){.base = line, .len = sizeof line - 1}, 1);
    }
    buffer_free(&batch);
}

static void submit(uv_check_t *check)
{
    struct floor *floor = check->loop->data;
    if (floor->arrived.length > 0) {
        uv_mutex_lock(&floor->mutex);
        move_list(&floor->waiting, &floor->arrived);
        uv_cond_signal(&floor->has_work);
        uv_mutex_unlock(&floor->mutex);
    }
}

static void lend_input(uv_handle_t *handle, size_t suggested, uv_buf_t *input)
{
    (void)suggested;
    struct floor *floor = handle->loop->data;
    *input = uv_buf_init(floor->input, sizeof floor->input);
}

static void on_input(uv_stream_t *stream, ssize_t length, const uv_buf_t *input)
{
    struct floor *floor = stream->loop->data;
    if (length < 0)
        uv_read_stop(stream);
    for (ssize_t at = 0; at < length; at++)
        if (input->base[at] == '\n')
            buffer_append(&floor->arrived, (const void *)&stream, sizeof(uv_stream_t *));
}

static void on_connection(uv_stream_t *listener, int status)
{
    uv_tcp_t *peer = memory_allocate(sizeof *peer);
    require(status == 0 && uv_tcp_init(listener->loop, peer) == 0 &&
                uv_accept(listener, (uv_stream_t *)peer) == 0 && uv_tcp_nodelay(peer, 1) == 0 &&
                uv_read_start((uv_stream_t *)peer, lend_input, on_input) == 0,
            "accept");
}

static void open_database(struct floor *floor, const char *path)
{
    static const char row[ROW_BYTES];
    require(sqlite3_open_v2(path, &floor->database,
                            SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX,
                            NULL) == SQLITE_OK,
            "open the database");
    execute(floor, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                   "PRAGMA journal_size_limit = 16777216; PRAGMA temp_store = MEMORY;"
                   "CREATE TABLE journal (id INTEGER PRIMARY KEY, record BLOB NOT NULL)");
    require(sqlite3_prepare_v2(floor->database, "INSERT INTO journal (record) VALUES (?)", -1,
                               &floor->append, NULL) == SQLITE_OK &&
                sqlite3_bind_blob(floor->append, 1, row, sizeof row, SQLITE_STATIC) == SQLITE_OK,
            "prepare");
}

static void listen_on_loopback(uv_loop_t *loop, uv_tcp_t *listener)
{
    struct sockaddr_in address;
    int length = sizeof address;
    require(uv_ip4_addr("127.0.0.1", 0, &address) == 0 && uv_tcp_init(loop, listener) == 0 &&
                uv_tcp_bind(listener, (struct sockaddr *)&address, 0) == 0 &&
                uv_listen((uv_stream_t *)listener, BACKLOG, on_connection) == 0 &&
                uv_tcp_getsockname(listener, (struct sockaddr *)&address, &length) == 0,
            "listen");
    printf("listening on 127.0.0.1:%d\n", ntohs(address.sin_port));
    (void)fflush(stdout);
}

int main(int argc, char **argv)
{
    require(argc == 2, "run without the path of a new database");
    (void)signal(SIGPIPE, SIG_IGN);
    struct floor *floor = memory_allocate(sizeof *floor);
    uv_loop_t *loop = uv_default_loop();
    loop->data = floor;
    open_database(floor, argv[1]);
    uv_thread_t writer;
    require(uv_mutex_init(&floor->mutex) == 0 && uv_cond_init(&floor->has_work) == 0 &&
                uv_async_init(loop, &floor->committed_signal, reply) == 0 &&
                uv_check_init(loop, &floor->end_of_turn) == 0 &&
                uv_check_start(&floor->end_of_turn, submit) == 0 &&
                uv_thread_create(&writer, write_for_ever, floor) == 0,
            "start");
    uv_tcp_t listener;
    listen_on_loopback(loop, &listener);
    return uv_run(loop, UV_RUN_DEFAULT);
}
