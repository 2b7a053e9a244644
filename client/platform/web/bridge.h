/* How C and the page call each other. Text crosses as UTF-8 with a zero byte at its end. What the
 * page hands over it has put in memory from bridge_allocate, and C then frees.
 * client/frontends/web/page/core.ts is the other side. */
#pragma once

#ifdef __wasm__
#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(name)))
#define FOR_PAGE(name) __attribute__((export_name(name)))
#else
#define FROM_PAGE(name)
#define FOR_PAGE(name)
#endif
