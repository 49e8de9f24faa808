export function GradebookView() {
  return null;
}
