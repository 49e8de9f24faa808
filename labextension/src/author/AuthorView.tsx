export function AuthorView() {
  return null;
}
