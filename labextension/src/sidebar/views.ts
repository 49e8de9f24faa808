import type { ComponentType } from 'react';

import { ChatView } from '../chat/ChatView';
import { ConversationsView } from '../conversations/ConversationsView';
import { LibraryView } from '../library/LibraryView';
import { ProgressView } from '../progress/ProgressView';
import { ScheduleView } from '../schedule/ScheduleView';
import { TasksView } from '../tasks/TasksView';
import { AuthorView } from '../author/AuthorView';
import { ClassView } from '../class/ClassView';
import { GradebookView } from '../gradebook/GradebookView';
import { HubView } from '../hub/HubView';
import { MyClassesView } from '../hub/MyClassesView';
import { __ } from '../i18n';
import { SettingsPage } from '../settings/SettingsPage';
import type { IconName } from '../ui/icons';
import { UsageView } from '../usage/UsageView';
import { MoreView } from './MoreView';

export interface View {
  id: string;
  label: () => string;
  icon: IconName;
  Component: ComponentType;
  /** Listed under More, in place of having a tab. */
  more?: { group: 'learn' | 'teach'; summary: () => string };
}

/** Each line gets a tab and a command in the palette. The first is the home view, which stays mounted. */
export const VIEWS: View[] = [
  { id: 'chat', label: () => __('Chat'), icon: 'chat', Component: ChatView },
  { id: 'library', label: () => __('Library'), icon: 'book', Component: LibraryView },
  { id: 'progress', label: () => __('Progress'), icon: 'target', Component: ProgressView },
  { id: 'conversations', label: () => __('Conversations'), icon: 'clock', Component: ConversationsView },
  { id: 'usage', label: () => __('Usage'), icon: 'chart', Component: UsageView },
  { id: 'settings', label: () => __('Settings'), icon: 'sliders', Component: SettingsPage },
  { id: 'more', label: () => __('More'), icon: 'grid', Component: MoreView },
  {
    id: 'my-classes',
    label: () => __('My classes'),
    icon: 'people',
    Component: MyClassesView,
    more: { group: 'learn', summary: () => __('Assignments from your teacher, and handing them in.') },
  },
  {
    id: 'schedule',
    label: () => __('Schedule'),
    icon: 'calendar',
    Component: ScheduleView,
    more: { group: 'learn', summary: () => __('Fit your plan into your week.') },
  },
  {
    id: 'tasks',
    label: () => __('Tasks'),
    icon: 'bolt',
    Component: TasksView,
    more: { group: 'learn', summary: () => __('Chores that run by themselves.') },
  },
  {
    id: 'author',
    label: () => __('Author'),
    icon: 'pencil',
    Component: AuthorView,
    more: { group: 'teach', summary: () => __('Write a lesson as a notebook, prove it and publish it.') },
  },
  {
    id: 'class',
    label: () => __('Class'),
    icon: 'people',
    Component: ClassView,
    more: { group: 'teach', summary: () => __('See who is stuck, and on what.') },
  },
  {
    id: 'gradebook',
    label: () => __('Gradebook'),
    icon: 'table',
    Component: GradebookView,
    more: { group: 'teach', summary: () => __('Turn scores into grades.') },
  },
  {
    id: 'hub',
    label: () => __('Hub'),
    icon: 'shield',
    Component: HubView,
    more: { group: 'teach', summary: () => __("A class's model, key and limits, and monitoring.") },
  },
];
