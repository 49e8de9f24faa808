import type { ComponentType } from 'react';

import { ChatView } from '../chat/ChatView';
import { ConversationsView } from '../conversations/ConversationsView';
import { __ } from '../i18n';
import { SettingsPage } from '../settings/SettingsPage';
import type { IconName } from '../ui/icons';
import { UsageView } from '../usage/UsageView';

export interface View {
  id: string;
  label: () => string;
  icon: IconName;
  Component: ComponentType;
}

/** Each line gets a tab and a command in the palette. The first is the home view, which stays mounted. */
export const VIEWS: View[] = [
  { id: 'chat', label: () => __('Chat'), icon: 'chat', Component: ChatView },
  { id: 'conversations', label: () => __('Conversations'), icon: 'clock', Component: ConversationsView },
  { id: 'usage', label: () => __('Usage'), icon: 'chart', Component: UsageView },
  { id: 'settings', label: () => __('Settings'), icon: 'sliders', Component: SettingsPage },
];
