/* A queue of hashes in front of libuv's pool. */
#include "server/accounts/passwords.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>
#include <uv.h>

#include "common/base/memory.h"
#include "common/base/text.h"

/* A hash names its own cost, so these can rise without locking anyone out. */
enum {
    ARGON2_PASSES = 2,
    ARGON2_MEMORY_BYTES = 19 * 1024 * 1024,
};

static_assert(PASSWORD_HASH_SIZE == crypto_pwhash_STRBYTES, "libsodium fills this many bytes");

struct password_job {
    uv_work_t request;
    struct passwords *passwords;
    char *password;
    char hash[PASSWORD_HASH_SIZE]; /* empty until made, unless it is to be verified */
    bool is_wrong;
    password_done_fn *done;
    void *context;
    struct password_job *prev, *next;
};

struct passwords {
    uv_loop_t *loop;
    struct password_job *waiting;
    int waiting_count;
    int running_count;
};

struct passwords *passwords_create(uv_loop_t *loop)
{
    struct passwords *passwords = memory_allocate(sizeof *passwords);
    passwords->loop = loop;
    return passwords;
}

void passwords_destroy(struct passwords *passwords)
{
    assert(passwords->running_count == 0);
    free(passwords);
}

static bool matches(const char *hash, const char *password)
{
    return crypto_pwhash_str_verify(hash, password, strlen(password)) == 0;
}

/* Spaces around a password are a slip, and are left out of a new hash. A stored hash may have been
 * made with them, so a password is also tried exactly as it was typed. */
static void run_job(uv_work_t *request)
{
    struct password_job *job = request->data;
    char *trimmed = text_trim(job->password);
    const char *meant = trimmed[0] ? trimmed : job->password;
    if (job->hash[0]) {
        job->is_wrong = !matches(job->hash, meant) &&
                        (strcmp(meant, job->password) == 0 || !matches(job->hash, job->password));
    } else if (crypto_pwhash_str_alg(job->hash, meant, strlen(meant), ARGON2_PASSES,
                                     ARGON2_MEMORY_BYTES, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        abort(); /* out of memory */
    }
    sodium_memzero(job->password, strlen(job->password));
    sodium_memzero(trimmed, strlen(trimmed));
    free(trimmed);
}

static void start_waiting(struct passwords *passwords);

static void on_job_done(uv_work_t *request, int status)
{
    (void)status;
    struct password_job *job = request->data;
    job->passwords->running_count--;
    start_waiting(job->passwords);
    job->done(job->context, job->is_wrong ? NULL : job->hash);
    free(job->password);
    free(job);
}

static void start_waiting(struct passwords *passwords)
{
    struct password_job *job = passwords->waiting;
    if (!job || passwords->running_count == PASSWORDS_RUNNING_MAX)
        return;
    DL_DELETE(passwords->waiting, job);
    passwords->waiting_count--;
    passwords->running_count++;
    uv_queue_work(passwords->loop, &job->request, run_job, on_job_done);
}

static bool enqueue(struct passwords *passwords, const char *password, const char *hash,
                    password_done_fn *done, void *context)
{
    if (passwords->waiting_count == PASSWORDS_WAITING_MAX)
        return false;
    struct password_job *job = memory_allocate(sizeof *job);
    job->request.data = job;
    job->passwords = passwords;
    job->password = memory_copy_text(password);
    text_copy(job->hash, sizeof job->hash, hash);
    job->done = done;
    job->context = context;
    DL_APPEND(passwords->waiting, job);
    passwords->waiting_count++;
    start_waiting(passwords);
    return true;
}

bool passwords_hash(struct passwords *passwords, const char *password, password_done_fn *done,
                    void *context)
{
    return enqueue(passwords, password, "", done, context);
}

bool passwords_verify(struct passwords *passwords, const char *password, const char *hash,
                      password_done_fn *done, void *context)
{
    assert(hash[0]);
    return enqueue(passwords, password, hash, done, context);
}
