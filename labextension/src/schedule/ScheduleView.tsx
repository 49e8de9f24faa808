export function ScheduleView() {
  return null;
}
