// Usage: peer save|fetch FILE. The work of DataBenchmark.swift by hand, and as durable. Prints the milliseconds.
#include <assert.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { COUNT = 100000 };

typedef struct {
  sqlite3_int64 key, amount;
  char *title;
  double date;
  int is_done;
} Entry;

Entry entries[COUNT];

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static void save(sqlite3 *database) {
  sqlite3_exec(database, "PRAGMA synchronous = EXTRA; CREATE TABLE entry (key INTEGER PRIMARY KEY, title, amount, date, done); BEGIN", 0, 0, 0);
  for (long number = 0; number < COUNT; number++) {
    char title[40];
    snprintf(title, sizeof title, "Entry number %ld", number * 7919 % 100003);
    entries[number] = (Entry){number + 1, number, strdup(title), number * 104729 % 1000003, number % 3 == 0};
  }
  sqlite3_stmt *insert;
  sqlite3_prepare_v2(database, "INSERT INTO entry VALUES (?, ?, ?, ?, ?)", -1, &insert, 0);
  for (Entry *entry = entries; entry < entries + COUNT; entry++) {
    sqlite3_bind_int64(insert, 1, entry->key);
    sqlite3_bind_text(insert, 2, entry->title, -1, SQLITE_STATIC);
    sqlite3_bind_int64(insert, 3, entry->amount);
    sqlite3_bind_double(insert, 4, entry->date);
    sqlite3_bind_int(insert, 5, entry->is_done);
    assert(sqlite3_step(insert) == SQLITE_DONE);
    sqlite3_reset(insert);
  }
  assert(sqlite3_exec(database, "COMMIT", 0, 0, 0) == SQLITE_OK);
}

static void fetch(sqlite3 *database) {
  sqlite3_stmt *row;
  sqlite3_prepare_v2(database, "SELECT key, amount, title, date, done FROM entry ORDER BY date", -1, &row, 0);
  int count = 0;
  while (sqlite3_step(row) == SQLITE_ROW) {
    entries[count++] = (Entry){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                               strdup((const char *)sqlite3_column_text(row, 2)), sqlite3_column_double(row, 3),
                               sqlite3_column_int(row, 4)};
  }
  assert(count == COUNT);
}

int main(int count, char **arguments) {
  double start = now();
  sqlite3 *database;
  sqlite3_open_v2(arguments[2], &database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, 0);
  (strcmp(arguments[1], "save") == 0 ? save : fetch)(database);
  printf("%.1f\n", now() - start);
}
