/* Loading OpenAL and opening its output, quietly. */
#include "client/platform/native/device.h"

#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/base/memory.h"

static bool load_functions(struct device *device)
{
    bool found = true;
#define X(type, name) \
    found = found && uv_dlsym(&device->library, #name, (void **)&device->name) == 0;
    DEVICE_FUNCTIONS(X)
#undef X
    return found;
}

static bool open_output(struct device *device)
{
    if (uv_dlopen("libopenal.so.1", &device->library) != 0 || !load_functions(device))
        return false;
    device->handle = device->alcOpenDevice(NULL);
    device->context = device->handle ? device->alcCreateContext(device->handle, NULL) : NULL;
    return device->context && device->alcMakeContextCurrent(device->context);
}

struct device *device_open(void)
{
    /* The sound systems under OpenAL complain on standard error, which is the game's screen. */
    setenv("ALSOFT_LOGLEVEL", "0", 0);
    int kept = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    bool is_quiet = kept >= 0 && nowhere >= 0 && dup2(nowhere, STDERR_FILENO) >= 0;

    struct device *device = memory_allocate(sizeof *device);
    if (!is_quiet || !open_output(device)) {
        device_close(device);
        device = NULL;
    }
    if (kept >= 0) {
        dup2(kept, STDERR_FILENO);
        close(kept);
    }
    if (nowhere >= 0)
        close(nowhere);
    return device;
}

void device_close(struct device *device)
{
    if (device->context) {
        device->alcMakeContextCurrent(NULL);
        device->alcDestroyContext(device->context);
    }
    if (device->handle)
        device->alcCloseDevice(device->handle);
    /* The library stays loaded: those under it leave threads and exit handlers behind. */
    device->library.handle = NULL;
    uv_dlclose(&device->library);
    free(device);
}
