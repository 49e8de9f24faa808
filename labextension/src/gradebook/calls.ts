import { createContext, useContext } from 'react';

import type { GradebookState, SheetFile, SheetLayout } from '../api/protocol';
import { saveFile } from '../ui/download';

export type Column = SheetLayout['columns'][number];

/** The class on screen. */
export interface Book {
  state: GradebookState;
  post: <Answer>(route: string, body?: object) => Promise<Answer>;
}

export const BookContext = createContext<Book | null>(null);
export const useBook = (): Book => useContext(BookContext)!;

/** An assignment is known by its lessons. */
export const idOf = (lessons: string[]): string => JSON.stringify(lessons);
export const lessonsOf = (id: string): string[] => JSON.parse(id) as string[];

export function save({ name, content }: SheetFile): void {
  saveFile(
    name,
    Uint8Array.from(atob(content), letter => letter.charCodeAt(0)),
  );
}
