/* The stack of screens, and their calls to the server. */
#include <stdlib.h>
#include <utlist.h>

#include "client/core/app_private.h"
#include "client/link/link.h"
#include "common/base/memory.h"
#include "common/json/json.h"

struct screen_call {
    struct screen *screen;
    void (*succeeded)(struct screen *screen, const struct json *result);
    void (*answered)(struct screen *screen, const struct link_reply *reply);
    struct shape shape; /* if the result is to be kept */
    void (*then)(struct screen *screen);
    struct screen_call *next;
};

struct screen_value {
    const struct field *fields;
    struct decoded decoded;
    struct screen_value *next;
};

struct screen *screen_open(struct app *app, const struct screen_type *type)
{
    struct screen *screen = memory_allocate(sizeof *screen);
    screen->type = type;
    screen->app = app;
    screen->state = type->state_size > 0 ? memory_allocate(type->state_size) : NULL;
    screen->serial = ++app->last_serial;
    screen->opened_ms = app_now_ms(app);
    screen->below = app->top;
    app->top = screen;
    app_changed(app);
    return screen;
}

void screen_cancel_calls(struct screen *screen)
{
    while (screen->calls != NULL) {
        struct screen_call *call = screen->calls;
        screen->calls = call->next;
        link_forget(screen->app->link, call);
        free(call);
    }
}

static void silence(struct screen *screen)
{
    link_forget(screen->app->link, screen);
    screen_cancel_calls(screen);
}

void screen_close(struct screen *screen)
{
    struct app *app = screen->app;
    while (!screen->closed) {
        struct screen *top = app->top;
        app->top = top->below;
        top->closed = true;
        top->below = app->closed;
        app->closed = top;
        silence(top);
    }
    app_changed(app);
}

void screen_dismiss(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    screen_close(screen);
}

void screen_reveal(struct screen *screen)
{
    while (!screen->closed && screen->app->top != screen)
        screen_close(screen->app->top);
}

struct screen *screen_reveal_page(struct app *app)
{
    struct screen *page = app->top;
    while (page != NULL && !page->type->is_page)
        page = page->below;
    if (page != NULL)
        screen_reveal(page);
    return page;
}

static void follow_link(struct screen *screen, const struct choice *row)
{
    navigate(screen->app, (struct navigation){row->destination, row->number, row->id, NULL});
}

struct choice *view_link(struct view *view, enum destination to, int64_t number, const char *label)
{
    struct choice *row = view_row(view, follow_link, "%s", label);
    row->destination = to;
    row->number = number;
    return row;
}

void screens_sweep(struct app *app)
{
    while (app->closed != NULL) {
        struct screen *screen = app->closed;
        app->closed = screen->below;
        silence(screen); /* it may have made calls since it closed */
        if (screen->type->destroy != NULL)
            screen->type->destroy(screen);
        while (screen->values != NULL) {
            struct screen_value *value = screen->values;
            screen->values = value->next;
            decoded_clear(&value->decoded);
            free(value);
        }
        free(screen->front_state);
        free(screen->state);
        free(screen);
    }
}

struct screen *screens_after(const struct app *app, uint64_t serial)
{
    struct screen *found = NULL;
    for (struct screen *screen = app->top; screen != NULL && screen->serial > serial;
         screen = screen->below)
        found = screen;
    return found;
}

struct screen *screen_find(const struct app *app, const struct screen_type *type)
{
    struct screen *screen = app->top;
    while (screen != NULL && screen->type != type)
        screen = screen->below;
    return screen;
}

void *screen_front_state(struct screen *screen, size_t size)
{
    if (screen->front_state == NULL && size > 0)
        screen->front_state = memory_allocate(size);
    return screen->front_state;
}

static struct json *params_of(const char *name, struct json *value)
{
    struct json *params = json_new_object();
    json_add(params, name, value);
    return params;
}

struct json *params_string(const char *name, const char *value)
{
    return params_of(name, json_new_string(value));
}

struct json *params_integer(const char *name, int64_t value)
{
    return params_of(name, json_new_integer(value));
}

struct json *params_boolean(const char *name, bool value)
{
    return params_of(name, json_new_boolean(value));
}

const void *screen_keep(struct screen *screen, struct shape shape, const struct json *json)
{
    struct screen_value *value = NULL;
    LL_SEARCH_SCALAR(screen->values, value, fields, shape.fields);
    if (value == NULL) {
        value = memory_allocate(sizeof *value);
        value->fields = shape.fields;
        LL_PREPEND(screen->values, value);
    }
    struct problem problem;
    if (decoded_set(&value->decoded, shape, json, &problem))
        return value->decoded.value;
    app_notice(screen->app, STYLE_BAD, "%s", problem.text);
    return NULL;
}

const void *screen_value(const struct screen *screen, const struct field *fields)
{
    /* Below a closed screen lie other closed ones, which are none of its business. */
    for (; screen != NULL; screen = screen->closed ? NULL : screen->below) {
        struct screen_value *value = NULL;
        LL_SEARCH_SCALAR(screen->values, value, fields, fields);
        if (value != NULL)
            return value->decoded.value;
    }
    return NULL;
}

static void on_answered(void *context, const struct link_reply *reply)
{
    struct screen_call *call = context;
    struct screen *screen = call->screen;
    LL_DELETE(screen->calls, call);
    if (call->answered != NULL)
        call->answered(screen, reply);
    else if (reply->result == NULL)
        app_notice(screen->app, STYLE_BAD, "%s", reply->message);
    else if (call->succeeded != NULL)
        call->succeeded(screen, reply->result);
    else if (call->shape.fields && screen_keep(screen, call->shape, reply->result) && call->then)
        call->then(screen);
    free(call);
    app_changed(screen->app);
}

static struct screen_call *add_call(struct screen *screen)
{
    struct screen_call *call = memory_allocate(sizeof *call);
    call->screen = screen;
    LL_PREPEND(screen->calls, call);
    return call;
}

void screen_call(struct screen *screen, const char *method, struct json *params,
                 void (*succeeded)(struct screen *screen, const struct json *result))
{
    struct screen_call *call = add_call(screen);
    call->succeeded = succeeded;
    link_call(screen->app->link, method, params, on_answered, call);
}

void screen_call_keyed(struct screen *screen, const char *method, struct json *params,
                       void (*succeeded)(struct screen *screen, const struct json *result))
{
    struct screen_call *call = add_call(screen);
    call->succeeded = succeeded;
    link_call_keyed(screen->app->link, method, params, on_answered, call);
}

void screen_fetch(struct screen *screen, const char *method, struct json *params,
                  struct shape shape, void (*then)(struct screen *screen))
{
    struct screen_call *call = add_call(screen);
    call->shape = shape;
    call->then = then;
    link_call(screen->app->link, method, params, on_answered, call);
}

void screen_request(struct screen *screen, const char *method, struct json *params,
                    void (*answered)(struct screen *screen, const struct link_reply *reply))
{
    struct screen_call *call = add_call(screen);
    call->answered = answered;
    link_call(screen->app->link, method, params, on_answered, call);
}
