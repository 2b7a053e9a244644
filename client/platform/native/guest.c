/* Every guest is a process of the same user, and they share nothing but that user's data folder. */
#include "client/platform/native/guest.h"

#include <errno.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/platform/native/saved_file.h"
#include "common/base/files.h"
#include "common/base/memory.h"

#define KEY_METHOD "publickey "

enum {
    AUTHENTICATION_MAX_BYTES = 64 * 1024,
    HASH_TEXT_SIZE = 2 * crypto_hash_sha256_BYTES + 1,
};

/* SSH_CONNECTION is "CLIENT PORT SERVER PORT", and a link-local address has "%INTERFACE". */
static bool read_address(struct net_address *address)
{
    const char *connection = getenv("SSH_CONNECTION");
    if (connection == NULL)
        return false;
    char *text = memory_format("%.*s", (int)strcspn(connection, " %"), connection);
    bool is_read = net_address_parse(text, address);
    free(text);
    return is_read;
}

/* With ExposeAuthInfo, SSH_USER_AUTH names a file that says "publickey TYPE KEY" for the key whose
 * signature sshd has checked. */
static bool hash_key(char text[HASH_TEXT_SIZE])
{
    const char *path = getenv("SSH_USER_AUTH");
    struct buffer proof = {0};
    bool has_key = path != NULL && file_read(path, AUTHENTICATION_MAX_BYTES, &proof, NULL) &&
                   strncmp(buffer_text(&proof), KEY_METHOD, strlen(KEY_METHOD)) == 0;
    if (has_key) {
        const char *key = proof.data + strlen(KEY_METHOD);
        unsigned char hash[crypto_hash_sha256_BYTES];
        crypto_hash_sha256(hash, (const unsigned char *)key, strcspn(key, "\n"));
        sodium_bin2hex(text, HASH_TEXT_SIZE, hash, sizeof hash);
    }
    buffer_free(&proof);
    return has_key;
}

/* A seat is a lock on one byte of an empty file, which the kernel frees however its process ends.
 * Seats stand in rows of `count`. */
static bool take_seat(int seats, uint32_t row, int64_t count)
{
    for (int64_t seat = 0; seat < count; seat++) {
        struct flock lock = {
            .l_type = F_WRLCK, .l_start = ((off_t)row << GUEST_SEAT_BITS) + seat, .l_len = 1};
        if (fcntl(seats, F_SETLK, &lock) == 0)
            return true;
    }
    return false;
}

/* Row 0 counts all the guests, so it is no address's. */
static uint32_t row_of(const struct net_address *address)
{
    struct net_address household = net_address_household(address);
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, household.bytes, sizeof household.bytes);
    uint32_t row;
    memcpy(&row, hash, sizeof row);
    return row | 1;
}

static bool sit_down(struct guest *guest, const char *guests, struct guest_limits limits,
                     struct problem *problem)
{
    if (!folder_create(guests, problem))
        return false;
    char *path = memory_format("%s/seats", guests);
    guest->seats = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (guest->seats < 0)
        problem_describe(problem, "%s: %s", path, strerror(errno));
    free(path);
    if (guest->seats < 0)
        return false;
    if (!take_seat(guest->seats, row_of(&guest->address), limits.per_address))
        return problem_set(problem, "Too many are playing by SSH from your address. Close one.");
    return take_seat(guest->seats, 0, limits.in_all) ||
           problem_set(problem, "This arena has all the SSH guests it takes. Try again later.");
}

bool guest_arrive(struct guest *guest, struct guest_limits limits, struct problem *problem)
{
    *guest = (struct guest){.seats = -1};
    char hash[HASH_TEXT_SIZE];
    if (!read_address(&guest->address) || !hash_key(hash)) {
        return problem_set(problem, "This is for sshd to run, after a login by key and with "
                                    "ExposeAuthInfo. To play, use golemist join.");
    }
    char *guests = user_folder_path(USER_FOLDER_DATA, "guests");
    if (guests == NULL)
        return problem_set(problem, "The guests' user has no home folder to keep logins in.");
    guest->folder = memory_format("%s/%s", guests, hash);
    bool is_seated = sit_down(guest, guests, limits, problem);
    free(guests);
    return is_seated;
}

/* A file that cannot be read may hold one. */
static bool may_hold_login(const char *path)
{
    struct json *root = saved_file_read(path, NULL);
    bool may_hold = root == NULL;
    JSON_EACH (arena, json_get(root, "arenas"))
        may_hold = may_hold || json_first(json_get(arena, "logins")) != NULL;
    json_free(root);
    return may_hold;
}

void guest_leave(struct guest *guest)
{
    if (guest->seats >= 0)
        close(guest->seats);
    if (guest->folder == NULL)
        return;
    char *logins = memory_format("%s/" SAVED_LOGINS_NAME, guest->folder);
    if (!may_hold_login(logins)) {
        unlink(logins);
        rmdir(guest->folder);
    }
    free(logins);
    free(guest->folder);
}
