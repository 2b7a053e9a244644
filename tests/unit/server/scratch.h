/* Temporary folders for the store's tests. */
#pragma once

/* Returns the path of a new, empty folder. */
char *scratch_folder_create(void);

/* Removes the folder with its files, and frees the path. */
void scratch_folder_remove(char *path);
