/* The geometry of the file system's tree. */
#include "client/shell/place.h"

#include <errno.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/base/memory.h"
#include "common/base/text.h"

bool place_find(const char *path, const struct place *base, struct place *place,
                struct problem *problem)
{
    char *whole =
        base && path[0] != '/' ? memory_format("%s/%s", base->path, path) : memory_copy_text(path);
    struct stat status;
    place->below = 0;
    int error = !realpath(whole, place->path) || stat(place->path, &status) != 0 ? errno
                : S_ISDIR(status.st_mode)                                        ? 0
                                                                                 : ENOTDIR;
    free(whole);
    return error == 0 || problem_set(problem, "%s: %s.", path, strerror(error));
}

bool place_equal(const struct place *one, const struct place *other)
{
    return one->below == other->below && strcmp(one->path, other->path) == 0;
}

/* If `path` is `ancestor` or lies under it, the rest, without a slash in front. Otherwise NULL. */
static const char *path_below(const char *path, const char *ancestor)
{
    size_t length = ancestor[1] == '\0' ? 0 : strlen(ancestor);
    if (strncmp(path, ancestor, length) != 0 || (path[length] != '/' && path[length] != '\0'))
        return NULL;
    return path + length + (path[length] == '/');
}

bool place_step_towards(struct place *place, const struct place *goal)
{
    const char *rest = path_below(goal->path, place->path);
    if (rest && *rest == '\0') {
        int step = (goal->below > place->below) - (goal->below < place->below);
        place->below += step;
        return step != 0;
    }
    if (place->below > 0) {
        place->below--;
    } else if (rest) {
        size_t length = (size_t)(rest - goal->path) + strcspn(rest, "/");
        memcpy(place->path, goal->path, length);
        place->path[length] = '\0';
    } else {
        char *slash = strrchr(place->path, '/');
        slash[slash == place->path] = '\0';
    }
    return true;
}

int place_depth(const struct place *place, const struct place *home)
{
    struct place walker = *home;
    int depth = 0;
    while (depth < PLACE_MAX_DEPTH && place_step_towards(&walker, place))
        depth++;
    return depth;
}

void place_hash(const struct place *place, const uint8_t key[PLACE_KEY_BYTES],
                char hash[PLACE_HASH_SIZE])
{
    char *name = memory_format("%d:%s", place->below, place->path);
    uint8_t digest[PLACE_HASH_SIZE / 2];
    crypto_generichash(digest, sizeof digest, (const uint8_t *)name, strlen(name), key,
                       PLACE_KEY_BYTES);
    sodium_bin2hex(hash, PLACE_HASH_SIZE, digest, sizeof digest);
    free(name);
}

char *place_describe(const struct place *place, const struct place *home)
{
    struct buffer text = {0};
    const char *rest = path_below(place->path, home->path);
    buffer_format(&text, "%s%s",
                  !rest           ? ""
                  : *rest != '\0' ? "~/"
                                  : "~",
                  rest ? rest : place->path);
    if (place->below > 0)
        buffer_format(&text, ", %d level%s down", place->below, place->below == 1 ? "" : "s");
    text_sanitise(text.data);
    return buffer_take(&text);
}
