import { type INotebookTracker, type Notebook, NotebookActions, type NotebookPanel } from '@jupyterlab/notebook';
import { Widget } from '@lumino/widgets';
import React from 'react';
import { createRoot } from 'react-dom/client';

import { type Services, ServicesContext } from '../services';
import type { CardModel } from './card';
import { LessonModel } from './lesson';
import { LessonView } from './LessonView';

/** Gives every open notebook a lesson model and its view, and tells the model of the learner's runs. */
export class Lessons {
  private models = new Map<Notebook, LessonModel>();

  constructor(
    tracker: INotebookTracker,
    private services: Services,
  ) {
    tracker.forEach(panel => void this.attach(panel));
    tracker.widgetAdded.connect((_, panel) => void this.attach(panel));
    NotebookActions.executionScheduled.connect((_, { notebook, cell }) => this.models.get(notebook)?.runStarted(cell));
    NotebookActions.executed.connect((_, { notebook, cell }) => this.models.get(notebook)?.runEnded(cell));
  }

  /** The card of the selected cell. */
  get activeCard(): CardModel | undefined {
    const notebook = this.services.notebooks.front?.content;
    return notebook && this.models.get(notebook)?.cardOf(notebook.activeCell);
  }

  private async attach(panel: NotebookPanel): Promise<void> {
    await panel.context.ready;
    if (panel.isDisposed) {
      return;
    }
    const notebook = panel.content;
    const model = new LessonModel(panel, this.services);
    const header = new FittedWidget();
    const root = createRoot(header.content);
    header.node.lang = notebook.node.dataset.cdrLanguage = this.services.start.language;
    this.models.set(notebook, model);
    panel.contentHeader.addWidget(header);
    root.render(
      <ServicesContext.Provider value={this.services}>
        <LessonView model={model} />
      </ServicesContext.Provider>,
    );
    panel.disposed.connect(() => {
      this.models.delete(notebook);
      root.unmount();
      model.dispose();
    });
  }
}

/** A box layout gives a widget its minimum height, so this keeps that equal to the height of its content. */
class FittedWidget extends Widget {
  readonly content = this.node.appendChild(document.createElement('div'));
  private observer = new ResizeObserver(() => {
    this.node.style.minHeight = `${this.content.offsetHeight}px`;
    this.parent?.fit();
  });

  constructor() {
    super();
    this.addClass('cdr-root');
    this.observer.observe(this.content);
  }

  dispose(): void {
    this.observer.disconnect();
    super.dispose();
  }
}
