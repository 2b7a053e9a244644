/* One request over the admin socket. */
#pragma once

#include "common/json/json.h"
#include "server/settings/data_folder.h"

/* Sends the request, frees `params`, and waits. Returns the JSON-RPC response, which the caller
 * frees, or NULL if none came. */
MUST_USE struct json *admin_request(const struct data_folder *folder, const char *method,
                                    struct json *params, struct problem *problem);
