/* Requests that are safe to repeat.
 *
 * An account's keyed calls take turns, and each looks its key up only after the one before has
 * stored its result. So even two connections that send one key at once get one purchase. */
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

#include "common/base/memory.h"
#include "server/accounts/accounts.h"
#include "server/api/exchange.h"
#include "server/api/refusals.h"

struct key_queue {
    int64_t account;
    struct exchange *calls; /* the first one is under way */
    UT_hash_handle hh;
};

static struct key_queue *find_queue(struct gate *gate, int64_t account)
{
    struct key_queue *queue;
    HASH_FIND(hh, gate->key_queues, &account, sizeof account, queue);
    return queue;
}

static void read_first_use(struct store_reader *reader, void *context)
{
    struct exchange *exchange = context;
    store_request_read(reader, exchange->call.account->id, exchange->key, &exchange->first_use);
}

static void on_first_use_read(void *context, bool ok)
{
    struct exchange *exchange = context;
    struct call *call = &exchange->call;
    struct stored_request first_use = exchange->first_use;
    exchange->first_use = (struct stored_request){0};
    if (!ok) {
        call_refuse_unreadable(call);
    } else if (session_account(call->session) != call->account) {
        /* The login ended while it waited: by a kick, a newer login, or a dropped line. */
        api_refuse(call, API_REFUSAL_NOT_LOGGED_IN);
    } else if (!first_use.method) {
        exchange->is_first_use = true;
        call_retry(call);
    } else if (strcmp(first_use.method, exchange->route->method->name) == 0) {
        call_reply_text(call, first_use.result);
    } else {
        api_refuse(call, API_REFUSAL_KEY_REUSED);
    }
    free(first_use.method);
    free(first_use.result);
}

static void look_up(struct exchange *exchange)
{
    store_read(exchange->gate->services.store, read_first_use, on_first_use_read, exchange);
}

void keys_begin(struct exchange *exchange, const char *key)
{
    struct gate *gate = exchange->gate;
    struct key_queue *queue = find_queue(gate, exchange->call.account->id);
    if (!queue) {
        queue = memory_allocate(sizeof *queue);
        queue->account = exchange->call.account->id;
        HASH_ADD(hh, gate->key_queues, account, sizeof queue->account, queue);
    }
    exchange->key = key;
    exchange->is_first_use = false;
    LL_APPEND2(queue->calls, exchange, next_keyed);
    if (queue->calls == exchange)
        look_up(exchange);
}

void keys_end(struct exchange *exchange, const char *result)
{
    struct gate *gate = exchange->gate;
    const struct account *account = exchange->call.account;
    if (result && exchange->is_first_use && !account->is_deleted) {
        store_request_add(gate->services.store, account->id, exchange->key,
                          exchange->route->method->name, result);
    }
    exchange->key = NULL;
    struct key_queue *queue = find_queue(gate, account->id);
    queue->calls = exchange->next_keyed;
    if (queue->calls) {
        look_up(queue->calls);
    } else {
        HASH_DEL(gate->key_queues, queue);
        free(queue);
    }
}
