// Generated from the server's models by `npm run types`.

export type JsonValue = unknown;

export interface Protocol {
  clientMessage: TabsMessage | CheckMessage | ReplyMessage;
  serverMessage: OperationMessage | VerdictMessage | TurnMessage | TextMessage | ChangedMessage;
  Ask: Ask;
  Assignable: Assignable;
  AssignableQuery: AssignableQuery;
  AssignmentRef: AssignmentRef;
  AuthorDesk: AuthorDesk;
  AuthorProposal: AuthorProposal;
  AutomationCell: AutomationCell;
  BackupMade: BackupMade;
  CalendarFile: CalendarFile;
  CardReply: CardReply;
  CardRequest: CardRequest;
  CardState: CardState;
  CellRecipe: CellRecipe;
  ClassAccesses: ClassAccesses;
  ClassAssignment: ClassAssignment;
  ClassDownload: ClassDownload;
  ClassInfo: ClassInfo;
  ClassList: ClassList;
  ClassRef: ClassRef;
  ClassReport: ClassReport;
  ClassTableQuery: ClassTableQuery;
  ClassUpload: ClassUpload;
  CommitRef: CommitRef;
  CommitView: CommitView;
  Conversation: Conversation;
  Conversations: Conversations;
  CurrentPlan: CurrentPlan;
  Decision: Decision;
  DryRunRequest: DryRunRequest;
  EvidenceQuery: EvidenceQuery;
  ExampleRequest: ExampleRequest;
  FilesImported: FilesImported;
  GatewayChange: GatewayChange;
  GatewayView: GatewayView;
  GradebookState: GradebookState;
  HeatMap: HeatMap;
  HubLearnerExport: HubLearnerExport;
  LearnerDetail: LearnerDetail;
  LearnerRef: LearnerRef;
  LessonRef: LessonRef1;
  LibraryOverview: LibraryOverview;
  LibraryPage: LibraryPage;
  LibraryQuery: LibraryQuery;
  ManuscriptRequest: ManuscriptRequest;
  ManuscriptState: ManuscriptState;
  Monitoring: Monitoring;
  MonitoringQuery: MonitoringQuery;
  MyClasses: MyClasses;
  NewAssignment: NewAssignment;
  NewClass: NewClass;
  NewLessonRequest: NewLessonRequest;
  NewTemplate: NewTemplate;
  NotebookRequest: NotebookRequest;
  NotebookState: NotebookState;
  OpenLesson: OpenLesson;
  Opened: Opened;
  PredictionRequest: PredictionRequest;
  ProgressReport: ProgressReport;
  ProposeRequest: ProposeRequest;
  PublishOutcome: PublishOutcome;
  PublishRequest: PublishRequest;
  RatingRequest: RatingRequest;
  RecipeView: RecipeView;
  RecipeViews: RecipeViews;
  RecordFile: RecordFile;
  ReportRef: ReportRef;
  ReportedTurn: ReportedTurn;
  ReviseRequest: ReviseRequest;
  Revision: Revision;
  ScheduleProposal: ScheduleProposal;
  ScheduleRepair: ScheduleRepair;
  ScheduleState: ScheduleState;
  SecretRotated: SecretRotated;
  SettingsChange: SettingsChange;
  SettingsView: SettingsView;
  SheetCommitting: SheetCommitting;
  SheetDecided: SheetDecided;
  SheetExporting: SheetExporting;
  SheetFile: SheetFile;
  SheetForm: SheetForm;
  SheetLayout: SheetLayout;
  SheetOutcomes: SheetOutcomes;
  SheetPolicy: SheetPolicy;
  SheetProposal: SheetProposal;
  SheetRef: SheetRef;
  SheetTyping: SheetTyping;
  SheetVerdict: SheetVerdict;
  SheetView: SheetView;
  Start: Start;
  StudyConstraints: StudyConstraints;
  TaskApproval: TaskApproval;
  TaskNotices: TaskNotices;
  TaskSettings: TaskSettings;
  TemplateUse: TemplateUse;
  Trace: Trace;
  Turn: Turn;
  TurnReport: TurnReport;
  UsageReport: UsageReport;
  UserRef: UserRef;
  Verification: Verification;
  WeaknessAudit: WeaknessAudit;
}
/**
 * Sent on connecting, and whenever a notebook opens, closes, is renamed, changes kernel or comes to the front.
 */
export interface TabsMessage {
  type: 'tabs';
  notebooks: OpenNotebook[];
  /**
   * Since the user last turned to this tab. Of two that have a notebook open, the one used last is in charge.
   */
  idleMs: number;
}
export interface OpenNotebook {
  /**
   * Relative to the server root, with forward slashes.
   */
  path: string;
  kernelId: string | null;
}
/**
 * Sent as the learner starts a run of an answer cell, so that the check runs beside it.
 */
export interface CheckMessage {
  path: string;
  notebook: Notebook;
  type: 'check';
  id: string;
  /**
   * An answer cell, or the check cell of a card that has none.
   */
  cellId: string;
}
export interface Notebook {
  /**
   * `metadata.codaro.lesson`.
   */
  lesson: string | null;
  language: string;
  cells: Cell[];
}
export interface Cell {
  id: string;
  type: 'code' | 'markdown' | 'raw';
  source: string;
  tag: CellTag | null;
  executionCount: number | null;
  /**
   * Text output, cut to a few thousand characters; an image is named, not included.
   */
  output: string;
  error: CellError | null;
}
/**
 * A cell's `metadata.codaro`.
 */
export interface CellTag {
  role: 'title' | 'explanation' | 'setup' | 'snippet' | 'exercise' | 'check' | 'automation';
  section: string | null;
  /**
   * Which of an exercise's answer cells this is.
   */
  part: number;
  /**
   * The lesson that the card belongs to, where that is not the notebook's own.
   */
  lesson: string | null;
  /**
   * A digest of the source that the lesson gave this cell, to tell the learner's changes from the lesson's.
   */
  built: string | null;
  /**
   * On one cell: the ids of all that the lesson gave, with spaces between, to tell a deleted cell from a new one.
   */
  offered: string | null;
}
export interface CellError {
  name: string;
  message: string;
  traceback: string;
}
export interface ReplyMessage {
  type: 'reply';
  id: string;
  notebook: Notebook | null;
  error: string | null;
}
export interface OperationMessage {
  type: 'operation';
  id: string;
  operation: Open | Read | Apply | Run | UseKernel;
}
/**
 * Open the notebook, or bring it to the front. Answer once its model is ready; do not wait for the kernel.
 */
export interface Open {
  op: 'open';
  path: string;
  /**
   * Scroll to this cell.
   */
  cellId: string | null;
}
/**
 * Answer with the notebook as it stands, unsaved text and summarized outputs included.
 */
export interface Read {
  op: 'read';
  path: string;
}
/**
 * Make all of the edits or none, without taking the focus, then save.
 */
export interface Apply {
  op: 'apply';
  path: string;
  edits: Edit[];
}
/**
 * Insert (no `old`), replace, or delete (no `new`) one cell. Swapping `old` and `new` undoes it.
 */
export interface Edit {
  /**
   * The edit is refused unless the cell with this id still has this source.
   */
  old: Cell | null;
  /**
   * An insert is refused if its id is taken. A replacement may change the cell's type and tag.
   */
  new: Cell | null;
  /**
   * An insert goes below this cell; at the top if it is null, and at the end if that cell is gone.
   */
  after: string | null;
}
/**
 * Run these cells in order, visibly, stopping at an error. Answer as to `read` when they have finished.
 */
export interface Run {
  op: 'run';
  path: string;
  cellIds: string[];
}
/**
 * Change the notebook's kernel, and answer when it is ready.
 */
export interface UseKernel {
  op: 'useKernel';
  path: string;
  name: string;
}
/**
 * The one answer to a `check`, with its id.
 */
export interface VerdictMessage {
  type: 'verdict';
  id: string;
  card: CardState | null;
  /**
   * Why there is no card, or why the attempt could not be saved.
   */
  error: string | null;
}
/**
 * One exercise, as drawn under its check cell.
 */
export interface CardState {
  lesson: string;
  section: string;
  title: string;
  /**
   * Of the latest run; null if there has been none since the start or a reset.
   */
  verdict: ('pass' | 'fail' | 'error' | 'timeout' | 'crash' | 'missing' | 'unattempted' | 'unchecked') | null;
  /**
   * Markdown.
   */
  feedback: string;
  /**
   * Markdown: what the latest run's error means, unless a misconception explains it.
   */
  advice: string;
  /**
   * It has passed at some time.
   */
  solved: boolean;
  assisted: boolean;
  /**
   * The hints taken so far, as Markdown.
   */
  hints: string[];
  hintsLeft: number;
  solutionOffered: boolean;
  /**
   * Python source, once the learner has asked for it.
   */
  solution: string | null;
  /**
   * What has happened to the answer cell (deleted, no longer code). `restore` mends it.
   */
  damage: string | null;
  /**
   * Behind the latest run, the most likely first.
   */
  misconceptions: NamedMisconception[];
  nextStep: NextStep | null;
  /**
   * On a card that asks for one.
   */
  prediction: PredictionState | null;
}
/**
 * A misconception, as it showed in the learner's work.
 */
export interface NamedMisconception {
  id: string;
  title: string;
  /**
   * Markdown.
   */
  explanation: string;
  /**
   * Python source that sets the wrong and the right idea side by side.
   */
  contrast: string;
}
export interface NextStep {
  action: 'applyCorrection' | 'replayOutcome' | 'continuePractice' | 'advance';
  sentence: string;
  misconception: string | null;
  /**
   * With `applyCorrection`, the lesson id of the repair exercise. The `repair` action adds it to the notebook.
   */
  repair: string | null;
  /**
   * The misconception has come back in a second exercise or sitting.
   */
  doneCriterionViolated: boolean;
}
export interface PredictionState {
  prompt: string;
  /**
   * The example has never run, so a prediction still counts.
   */
  open: boolean;
  /**
   * What has been predicted, until the run.
   */
  waiting: string | null;
  comparisons: Comparison[];
  matched: boolean | null;
  counts: boolean;
  misconceptions: NamedMisconception[];
}
export interface Comparison {
  aspect: 'value' | 'shape' | 'dtype' | 'error';
  predicted: string;
  actual: string;
  same: boolean;
}
/**
 * The whole turn as it stands, to every tab, whenever anything but its text has changed.
 */
export interface TurnMessage {
  type: 'turn';
  turn: Turn;
}
export interface Turn {
  conversationId: string;
  text: string;
  at: number;
  module: 'teacher' | 'class' | 'sheets' | 'schedule';
  provider: 'builtin' | 'anthropic' | 'openai' | 'hub';
  model: string;
  status: 'running' | 'done' | 'failed' | 'stopped';
  /**
   * Markdown, which may come from a model: render it as untrusted.
   */
  answer: string;
  /**
   * What the learner might say next; each is sent as it reads.
   */
  chips: string[];
  notebook: string | null;
  pendingClarification: PendingClarification | null;
  confirm: Confirm | null;
  changes: Change[];
  /**
   * The provider failed; the same request can be sent again with `builtIn`.
   */
  offerBuiltIn: boolean;
  thumb: ('up' | 'down') | null;
  trace: Trace;
}
export interface PendingClarification {
  /**
   * The message that names the subject.
   */
  goal: string;
  /**
   * What the learner has said so far about this goal.
   */
  request: string;
  /**
   * All that are open. The answer asks only the first.
   */
  questions: Question[];
  assumptions: Assumptions;
  intakeProgress: IntakeProgress;
  asked: number;
}
export interface Question {
  axis: 'level' | 'scope' | 'practice';
  text: string;
  /**
   * Answers to click; each is sent as it reads.
   */
  chips: string[];
}
export interface Assumptions {
  level: string;
  depth: string;
  environment: string;
  balance: string;
}
export interface IntakeProgress {
  collected: number;
  total: number;
  nextAxis: 'level' | 'scope' | 'practice';
}
/**
 * A card that the learner must answer before the work goes on.
 */
export interface Confirm {
  id: string;
  title: string;
  detail: string;
  /**
   * Lines that each start with a space, `+` or `-`.
   */
  diff: string;
}
/**
 * Something that the turn did to a notebook.
 */
export interface Change {
  id: string;
  label: string;
  undone: boolean;
}
export interface Trace {
  traceId: string;
  toolSequence: string[];
  policyViolationCount: number;
  workloop: Row[];
  /**
   * Left empty in lists and pushes; the trace route has them.
   */
  events: TraceEvent[];
}
/**
 * One line of the workloop.
 */
export interface Row {
  id: string;
  kind: 'tool' | 'clarification' | 'policy' | 'error' | 'note';
  tool: string | null;
  category: string;
  lane: string;
  laneLabel: string;
  target: string;
  risk: string;
  traceEventIndex: number;
  turnElapsedMs: number;
  workLabel: string;
  workDetail: string;
  status: 'running' | 'done' | 'error';
  error: string | null;
}
export interface TraceEvent {
  type:
    | 'turn-start'
    | 'clarification-gate'
    | 'tool_start'
    | 'tool_results'
    | 'tool-policy-violation'
    | 'confirm'
    | 'solution-request'
    | 'context-trimmed'
    | 'turn-error';
  traceEventIndex: number;
  turnElapsedMs: number;
  /**
   * The row as it stood then.
   */
  row: Row | null;
  /**
   * A tool's whole input or result.
   */
  payload: {
    [k: string]: unknown;
  };
}
/**
 * More text for the end of a turn's answer.
 */
export interface TextMessage {
  type: 'text';
  conversationId: string;
  traceId: string;
  text: string;
}
/**
 * Fetch this again if it is on screen. `progress` follows any attempt, and `cards` any turn.
 */
export interface ChangedMessage {
  type: 'changed';
  topic: string;
}
export interface Ask {
  text: string;
  /**
   * Left out, a new conversation starts.
   */
  conversationId: string | null;
  /**
   * The notebook in front, relative to the server root.
   */
  notebook: string | null;
  /**
   * The selected cell, or the answer cell whose Ask button was pressed.
   */
  cellId: string | null;
  view: string | null;
  /**
   * Who is asked. A conversation keeps to one.
   */
  module: 'teacher' | 'class' | 'sheets' | 'schedule';
  /**
   * What the view is showing, such as a class.
   */
  subject: {
    [k: string]: string;
  };
  /**
   * The interface's language, for a message that does not show its own.
   */
  language: 'en' | 'ko';
  /**
   * The browser's, which a new task takes.
   */
  timeZone: string | null;
  /**
   * Have the built-in teacher answer, whichever provider is chosen.
   */
  builtIn: boolean;
  /**
   * What happens at a confirm card, for callers with nobody to show it to.
   */
  confirm: 'ask' | 'approve' | 'decline';
}
export interface Assignable {
  lessons: LessonRef[];
}
export interface LessonRef {
  id: string;
  title: string;
}
export interface AssignableQuery {
  goal: string;
}
export interface AssignmentRef {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  assignment: string;
}
export interface AuthorDesk {
  hasModel: boolean;
  /**
   * The configured curriculum folders.
   */
  folders: string[];
  outcomes: OutcomeName[];
  /**
   * In the lesson, taxonomy and misconception files of every folder.
   */
  problems: string[];
}
export interface OutcomeName {
  id: string;
  label: string;
}
export interface AuthorProposal {
  /**
   * Of the lesson that it was verified with.
   */
  digest: string;
  title: string;
  evidence: string;
  diff: string;
  revision: Revision;
}
export interface Revision {
  edits: Edit[];
  /**
   * Made after `edits`, so they may name a new cell.
   */
  settings: SettingsEdit[];
}
/**
 * Replace what is under `key` in some metadata. It is refused unless that is still `old`; empty means absent.
 */
export interface SettingsEdit {
  /**
   * None for the notebook's own metadata.
   */
  cellId: string | null;
  key: string;
  old: {
    [k: string]: unknown;
  };
  new: {
    [k: string]: unknown;
  };
}
export interface AutomationCell {
  source: string;
  /**
   * Put the cell's code into its recipe.
   */
  save: boolean;
}
export interface BackupMade {
  path: string;
}
export interface CalendarFile {
  text: string;
}
export interface CardReply {
  card: CardState;
  /**
   * For the plugin to apply; it offers their inverse as Undo.
   */
  edits: Edit[];
}
export interface CardRequest {
  path: string;
  notebook: Notebook;
  action: 'hint' | 'solution' | 'reset' | 'restore' | 'repair';
  lesson: string;
  section: string;
}
export interface CellRecipe {
  id: string;
  path: string;
  differs: boolean;
}
export interface ClassAccesses {
  accesses: ClassAccess[];
}
/**
 * A call that the class assistant made.
 */
export interface ClassAccess {
  at: number;
  caller: string;
  tool: string;
  classId: string;
  learner: string;
  allowed: boolean;
}
export interface ClassAssignment {
  id: string;
  classId: string;
  title: string;
  /**
   * One lesson's id, or those of a plan in order.
   *
   * @minItems 1
   * @maxItems 200
   */
  lessons: string[];
  due: number | null;
  graded: boolean;
  assignedAt: number;
}
export interface ClassDownload {
  name: string;
  text: string;
}
export interface ClassInfo {
  id: string;
  name: string;
  /**
   * The members of a Hub class are those of its group, and only they can send their events.
   */
  origin: 'files' | 'hub' | 'simulated';
  createdAt: number;
}
export interface ClassList {
  classes: ListedClass[];
}
export interface ListedClass {
  id: string;
  name: string;
  /**
   * The members of a Hub class are those of its group, and only they can send their events.
   */
  origin: 'files' | 'hub' | 'simulated';
  createdAt: number;
  learners: number;
  role: 'teacher' | 'learner';
  /**
   * The caller's own key, where they are a member.
   */
  you: string;
}
export interface ClassRef {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
}
export interface ClassReport {
  info: ClassInfo;
  learners: number;
  /**
   * Learners with any self-reported work.
   */
  reporting: number;
  /**
   * Learners with any re-graded work.
   */
  regraded: number;
  /**
   * The latest activity. Being stuck and being active are judged over the week before it.
   */
  asOf: number | null;
  active: number;
  /**
   * What `teach_again` rests on.
   */
  evidence: 'reported' | 'regraded';
  stuck: StuckLearner[];
  notStarted: LearnerName[];
  teachAgain: TeachAgain[];
  misconceptions: ClassMisconception[];
  exercises: ExerciseRates[];
  assignments: AssignmentProgress[];
}
/**
 * On the exercise that they worked on last, of those that they are stuck on.
 */
export interface StuckLearner {
  learner: string;
  name: string;
  place: ExercisePlace;
  tries: number;
  hints: number;
  at: number;
  /**
   * Its title.
   */
  misconception: string | null;
  /**
   * How many more exercises they are stuck on.
   */
  others: number;
  /**
   * Their latest try. Only the page of one learner has it.
   */
  source: string;
}
export interface ExercisePlace {
  lesson: string;
  lessonTitle: string;
  section: string;
  title: string;
}
export interface LearnerName {
  learner: string;
  name: string;
}
export interface TeachAgain {
  outcome: ClassOutcome;
  /**
   * Those who struggle with it, or have left one of its exercises failing.
   */
  learners: number;
  lesson: string | null;
  lessonTitle: string | null;
}
export interface ClassOutcome {
  id: string;
  label: string;
  mastered: number;
  learning: number;
  struggling: number;
  /**
   * Mastery in percent, over the learners who have tried it.
   */
  mean: number;
}
export interface ClassMisconception {
  id: string;
  title: string;
  /**
   * Markdown from the catalog; empty for one that it does not have.
   */
  explanation: string;
  learners: number;
  /**
   * Those who have not yet passed its repair exercise.
   */
  open: number;
  /**
   * Those of them who showed it in the week up to the latest activity.
   */
  recent: number;
  repeated: number;
  /**
   * Some of those who hold it, the latest first.
   */
  names: LearnerName[];
  examples: FailingCode[];
}
export interface FailingCode {
  learner: string;
  name: string;
  place: ExercisePlace;
  source: string;
  feedback: string;
  evidence: 'reported' | 'regraded';
}
export interface ExerciseRates {
  place: ExercisePlace;
  reported: PassRate;
  regraded: PassRate;
  stuck: number;
}
export interface PassRate {
  tried: number;
  passed: number;
  firstTry: number;
}
export interface AssignmentProgress {
  assignment: ClassAssignment;
  lessonTitles: string[];
  started: number;
  /**
   * Self-reported: every exercise is solved.
   */
  finished: number;
  /**
   * Every lesson has a re-graded submission.
   */
  submitted: number;
  late: number;
  /**
   * Of the re-graded scores of those who submitted.
   */
  meanPercent: number | null;
  /**
   * Those who have not submitted it, nor, if it is for practice, finished it.
   */
  waiting: LearnerName[];
}
export interface ClassTableQuery {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  /**
   * Left out: self-reported, unless the class has only re-graded work.
   */
  evidence: ('reported' | 'regraded') | null;
  table: 'mastery' | 'scores' | 'exercises';
}
export interface ClassUpload {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  files: UploadedFile[];
  lesson: string;
  submittedAt: number | null;
  allowUnconfined: boolean;
}
export interface UploadedFile {
  /**
   * With its folders, if a folder was chosen.
   */
  name: string;
  content: string;
}
export interface CommitRef {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  sheet: string;
  number: number;
}
export interface CommitView {
  summary: CommitSummary;
  table: SheetTable;
  changes: CellChange[];
  moreChanges: number;
}
export interface CommitSummary {
  number: number;
  at: number;
  by: string;
  note: string;
  version: string;
  learners: number;
  /**
   * The learners whose row differs from the commit before.
   */
  changed: number;
}
export interface SheetTable {
  headings: SheetHeading[];
  rows: SheetRow[];
  notes: string[];
}
export interface SheetHeading {
  key: string;
  label: string;
  kind: string;
  type: 'number' | 'text' | 'date';
  meaning: string;
  hidden: boolean;
  outOf: number | null;
}
export interface SheetRow {
  learner: string;
  name: string;
  /**
   * Empty where a value is missing. A date is in seconds since the epoch.
   */
  cells: string[];
}
export interface CellChange {
  name: string;
  label: string;
  before: string;
  after: string;
  type: 'number' | 'text' | 'date';
}
export interface Conversation {
  id: string;
  turns: Turn[];
}
export interface Conversations {
  conversations: ConversationInfo[];
}
export interface ConversationInfo {
  id: string;
  title: string;
  updatedAt: number;
  turnCount: number;
}
export interface CurrentPlan {
  plan: PlanProgress | null;
}
export interface PlanProgress {
  goal: string;
  steps: StepProgress[];
  gaps: string[];
}
export interface StepProgress {
  id: string;
  title: string;
  reason: string;
  minutes: number | null;
  solved: number;
  total: number;
  started: boolean;
}
export interface Decision {
  approved: boolean;
}
export interface DryRunRequest {
  /**
   * All that it may read from now on.
   */
  sites: string[];
}
export interface EvidenceQuery {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  /**
   * Left out: self-reported, unless the class has only re-graded work.
   */
  evidence: ('reported' | 'regraded') | null;
}
export interface ExampleRequest {
  path: string;
  notebook: Notebook;
  lesson: string;
  section: string;
}
export interface FilesImported {
  learners: ClassImported;
  events: ClassImported;
  submissions: ClassImported;
  /**
   * Files that were left out, each with the reason. The others were imported.
   */
  problems: string[];
  /**
   * Notebooks were not run, because this system cannot confine them and nobody agreed to that.
   */
  unconfined: boolean;
}
export interface ClassImported {
  /**
   * Learners of a roster, events of an export, or submissions.
   */
  added: number;
  updated: number;
  unchanged: number;
  notes: string[];
}
/**
 * What is left out stays as it is. `platform_key` and `class_limit` are an administrator's to change.
 */
export interface GatewayChange {
  classId: string;
  enabled: boolean | null;
  platformKey: boolean | null;
  key: string | null;
  forgetKey: boolean | null;
  models: {
    [k: string]: string;
  } | null;
  classLimit: number | null;
  learnerLimit: number | null;
}
/**
 * Tokens are this month's. A limit of 0 is no limit.
 */
export interface GatewayView {
  classId: string;
  enabled: boolean;
  /**
   * The class may use the platform's key while it has none of its own.
   */
  platformKey: boolean;
  key: ClassKeyView | null;
  /**
   * Why no call can be made, though the gateway is on.
   */
  obstacle: string | null;
  models: {
    [k: string]: string;
  };
  modelInUse: string;
  classLimit: number;
  learnerLimit: number;
  platformTokens: number;
  ownTokens: number;
  heaviest: LearnerTokens[];
}
export interface ClassKeyView {
  masked: string;
  status: 'ok' | 'failed' | 'unreadable';
}
export interface LearnerTokens {
  learner: string;
  tokens: number;
}
export interface GradebookState {
  sheets: SheetName[];
  works: SheetWork[];
  templates: SheetTemplate[];
  proposal: SheetProposal | null;
  /**
   * The latest first.
   */
  decisions: SheetDecision[];
  /**
   * Files that could not be read.
   */
  problems: string[];
}
export interface SheetName {
  id: string;
  name: string;
}
/**
 * An assignment, or a lesson that was handed in without one.
 */
export interface SheetWork {
  title: string;
  lessons: string[];
  /**
   * As its title says. If no title says, its place by due date.
   */
  week: number | null;
  graded: boolean;
  points: number;
  /**
   * The part of `points` that is left for a person to give.
   */
  manualPoints: number;
}
export interface SheetTemplate {
  id: string;
  name: string;
  builtIn: boolean;
  /**
   * With it, the template takes any number of assignments.
   */
  policy: GradingPolicy | null;
  layout: SheetLayout | null;
  /**
   * The assignments that `layout` reads. A new period gives one for each, in order.
   */
  slots: TemplateSlot[];
}
export interface GradingPolicy {
  /**
   * The lessons of each assignment that is averaged. The average gets the weight that `parts` leave.
   *
   * @maxItems 200
   */
  works: string[][];
  dropLowest: number;
  late: LateTerms | null;
  /**
   * @maxItems 8
   */
  parts: WeightedPart[];
  missing: 'blank' | 'zero';
  /**
   * @maxItems 20
   */
  letters: GradeBand[];
  /**
   * Of the total.
   */
  decimals: number;
}
export interface LateTerms {
  /**
   * For each day that has begun.
   */
  perDay: number;
  /**
   * percent is of the score earned.
   */
  unit: 'percent' | 'points';
  atMost: number;
  graceHours: number;
}
export interface WeightedPart {
  name: string;
  /**
   * In percent of the total.
   */
  weight: number;
  /**
   * An assignment's. Left out, the teacher types a score out of 100.
   *
   * @maxItems 200
   */
  lessons: string[];
}
export interface GradeBand {
  letter: string;
  atLeast: number;
}
export interface SheetLayout {
  /**
   * @minItems 1
   * @maxItems 200
   */
  columns: (IdentityColumn | LiteralColumn | RefColumn | FormulaColumn | ComputedColumn | AggregateColumn)[];
}
export interface IdentityColumn {
  /**
   * Letters, digits and _. Typed-in values are kept under it, so never change one.
   */
  key: string;
  label: string;
  hidden: boolean;
  /**
   * Later columns use the value as rounded.
   */
  decimals: number;
  outOf: number | null;
  /**
   * It goes into the files for Canvas and Moodle.
   */
  lms: boolean;
  kind: 'identity';
  field: 'name' | 'login' | 'email' | 'studentId' | 'section';
}
/**
 * Typed in by the teacher.
 */
export interface LiteralColumn {
  /**
   * Letters, digits and _. Typed-in values are kept under it, so never change one.
   */
  key: string;
  label: string;
  hidden: boolean;
  /**
   * Later columns use the value as rounded.
   */
  decimals: number;
  outOf: number | null;
  /**
   * It goes into the files for Canvas and Moodle.
   */
  lms: boolean;
  kind: 'literal';
  type: 'number' | 'text';
  missing: 'blank' | 'zero';
}
export interface RefColumn {
  /**
   * Letters, digits and _. Typed-in values are kept under it, so never change one.
   */
  key: string;
  label: string;
  hidden: boolean;
  /**
   * Later columns use the value as rounded.
   */
  decimals: number;
  outOf: number | null;
  /**
   * It goes into the files for Canvas and Moodle.
   */
  lms: boolean;
  kind: 'ref';
  /**
   * percent and points are re-graded scores, without the points left for a person to give.
   */
  source: 'percent' | 'points' | 'submitted' | 'due' | 'mastery';
  /**
   * Those of one assignment. Not for mastery.
   *
   * @maxItems 200
   */
  lessons: string[];
  /**
   * For mastery, which is in percent.
   */
  outcome: string | null;
  evidence: 'reported' | 'regraded';
  missing: 'blank' | 'zero';
}
export interface FormulaColumn {
  /**
   * Letters, digits and _. Typed-in values are kept under it, so never change one.
   */
  key: string;
  label: string;
  hidden: boolean;
  /**
   * Later columns use the value as rounded.
   */
  decimals: number;
  outOf: number | null;
  /**
   * It goes into the files for Canvas and Moodle.
   */
  lms: boolean;
  kind: 'formula';
  formula: string;
}
export interface ComputedColumn {
  /**
   * Letters, digits and _. Typed-in values are kept under it, so never change one.
   */
  key: string;
  label: string;
  hidden: boolean;
  /**
   * Later columns use the value as rounded.
   */
  decimals: number;
  outOf: number | null;
  /**
   * It goes into the files for Canvas and Moodle.
   */
  lms: boolean;
  kind: 'computed';
  rule: LatePenalty | LetterGrade;
}
export interface LatePenalty {
  /**
   * For each day that has begun.
   */
  perDay: number;
  /**
   * percent is of the score earned.
   */
  unit: 'percent' | 'points';
  atMost: number;
  graceHours: number;
  type: 'late';
  score: string;
  submitted: string;
  due: string;
}
export interface LetterGrade {
  type: 'letter';
  score: string;
  /**
   * The lowest also takes any score below it.
   *
   * @minItems 1
   * @maxItems 20
   */
  bands: GradeBand[];
}
export interface AggregateColumn {
  /**
   * Letters, digits and _. Typed-in values are kept under it, so never change one.
   */
  key: string;
  label: string;
  hidden: boolean;
  /**
   * Later columns use the value as rounded.
   */
  decimals: number;
  outOf: number | null;
  /**
   * It goes into the files for Canvas and Moodle.
   */
  lms: boolean;
  kind: 'aggregate';
  /**
   * @minItems 1
   * @maxItems 200
   */
  of: string[];
  function: 'mean' | 'sum';
  /**
   * Of the scores that are there. One is always kept.
   */
  dropLowest: number;
}
export interface TemplateSlot {
  title: string;
  lessons: string[];
}
export interface SheetProposal {
  name: string;
  layout: SheetLayout;
  /**
   * What made the layout, unless its columns were written or changed one by one.
   */
  policy: GradingPolicy | null;
  id: string;
  /**
   * The one that it would change.
   */
  sheet: string | null;
  rules: string[];
  notUnderstood: string[];
  table: SheetTable;
}
/**
 * What became of a proposal. The counts are of columns, against the proposal as it first was.
 */
export interface SheetDecision {
  v: number;
  id: string;
  /**
   * Seconds since the epoch.
   */
  at: number;
  name: string;
  origin: 'model' | 'phrases' | 'form' | 'template';
  outcome: 'approved' | 'edited' | 'rejected';
  proposed: number;
  added: number;
  removed: number;
  changed: number;
  /**
   * Of all the columns in either, those that differ.
   */
  share: number;
}
export interface HeatMap {
  evidence: 'reported' | 'regraded';
  /**
   * In teaching order.
   */
  outcomes: ClassOutcome[];
  rows: HeatRow[];
}
export interface HeatRow {
  learner: string;
  name: string;
  /**
   * Mastery for each outcome, or -1 where there is no evidence.
   */
  percents: number[];
  /**
   * A letter for each outcome: s struggling, l learning, m mastered, or - for no evidence.
   */
  levels: string;
}
export interface HubLearnerExport {
  format: 'codaro-progress';
  version: 1;
  /**
   * The name that they gave, or else their login.
   */
  learner: string;
  exportedAt: number;
  events: (
    | Attempted
    | Diagnosed
    | Predicted
    | ExampleRan
    | HintTaken
    | SolutionShown
    | AnswerReset
    | ModelWrote
    | LessonOpened
    | PlanChosen
  )[];
  classes: LearnerInClass[];
  accesses: ClassAccess[];
  /**
   * The rows about them in the service's own tables.
   */
  hub: {
    [k: string]: {
      [k: string]: JsonValue;
    }[];
  };
}
export interface Attempted {
  v: number;
  id: string;
  /**
   * Seconds since the epoch.
   */
  at: number;
  lesson: string;
  section: string;
  kind: 'attempted';
  verdict: 'pass' | 'fail' | 'error' | 'timeout' | 'crash' | 'missing' | 'unattempted' | 'unchecked';
  feedback: string;
  advice: string;
  source: string;
  outcomes: string[];
  checkType: string;
  difficulty: string | null;
  review: boolean;
  /**
   * Those known when it was recorded. Most follow in a `Diagnosed`, so read them from `learner.history.History`.
   */
  misconceptions: string[];
  /**
   * How many of the lesson's exercises practise the scarcest of `outcomes`; 0 where that does not apply.
   */
  among: number;
  /**
   * In a placement quiz, the outcomes that one must know to pass this.
   */
  implied: string[];
}
/**
 * It follows its attempt, because the verdict does not wait for it.
 */
export interface Diagnosed {
  v: number;
  id: string;
  /**
   * Seconds since the epoch.
   */
  at: number;
  lesson: string;
  section: string;
  kind: 'diagnosed';
  /**
   * The id of the `Attempted` or `ExampleRan`.
   */
  attempt: string;
  /**
   * The most likely first.
   */
  matches: Named[];
}
/**
 * A misconception, as it was found in one cell.
 */
export interface Named {
  id: string;
  title: string;
  /**
   * Markdown that points at the learner's line.
   */
  explanation: string;
}
export interface Predicted {
  v: number;
  id: string;
  /**
   * Seconds since the epoch.
   */
  at: number;
  lesson: string;
  section: string;
  kind: 'predicted';
  expected: {
    [k: string]: string;
  };
  /**
   * It was made before the example had ever run.
   */
  inTime: boolean;
}
/**
 * The first run of an example that asks for a prediction, and any run that settles one.
 */
export interface ExampleRan {
  v: number;
  id: string;
  /**
   * Seconds since the epoch.
   */
  at: number;
  lesson: string;
  section: string;
  kind: 'exampleRan';
  comparisons: Comparison[];
  /**
   * The prediction came in time, and was about the lesson's own code.
   */
  counts: boolean;
  outcomes: string[];
}
export interface HintTaken {
  v: number;
  id: string;
  /**
   * Seconds since the epoch.
   */
  at: number;
  lesson: string;
  section: string;
  kind: 'hintTaken';
  /**
   * The rung of the ladder, from 1.
   */
  step: number;
  text: string;
}
export interface SolutionShown {
  v: number;
  id: string;
  /**
   * Seconds since the epoch.
   */
  at: number;
  lesson: string;
  section: string;
  kind: 'solutionShown';
}
export interface AnswerReset {
  v: number;
  id: string;
  /**
   * Seconds since the epoch.
   */
  at: number;
  lesson: string;
  section: string;
  kind: 'answerReset';
}
/**
 * Lets a cell that a model wrote be told from one that a person wrote or has since changed.
 */
export interface ModelWrote {
  v: number;
  id: string;
  /**
   * Seconds since the epoch.
   */
  at: number;
  kind: 'modelWrote';
  digest: string;
}
export interface LessonOpened {
  v: number;
  id: string;
  /**
   * Seconds since the epoch.
   */
  at: number;
  kind: 'lessonOpened';
  lesson: string;
  /**
   * The notebook's absolute path.
   */
  path: string;
  language: 'en' | 'ko';
}
export interface PlanChosen {
  v: number;
  id: string;
  /**
   * Seconds since the epoch.
   */
  at: number;
  kind: 'planChosen';
  goal: string;
  lessons: string[];
  reasons: string[];
  gaps: string[];
}
export interface LearnerInClass {
  info: ClassInfo;
  /**
   * None once they have left the class.
   */
  member: ClassMember | null;
  regraded: RegradedWork[];
  gradebook: GradebookValue[];
}
export interface ClassMember {
  name: string;
  login: string;
  email: string;
  /**
   * Canvas's SIS User ID, or Moodle's ID number.
   */
  studentId: string;
  /**
   * Canvas's ID, or Moodle's participant number.
   */
  lmsId: string;
  section: string;
  /**
   * Whose events these are: the user name on a Hub. A roster's people get a new key, so namesakes never merge.
   */
  learner: string;
}
/**
 * One submission of one lesson, as the sandbox graded it. `regraded.regraded_work` makes one from a `Submission`.
 */
export interface RegradedWork {
  lesson: string;
  score: number;
  maxScore: number;
  /**
   * The part of `max_score` that is left for a person to give.
   */
  uncheckedPoints: number;
  /**
   * Unknown for a file, unless the teacher says: the time of a copy is not that of the work.
   */
  submittedAt: number | null;
  gradedAt: number;
  exercises: RegradedExercise[];
}
export interface RegradedExercise {
  section: string;
  verdict: 'pass' | 'fail' | 'error' | 'timeout' | 'crash' | 'missing' | 'unattempted' | 'unchecked';
  score: number;
  maxScore: number;
  feedback: string;
  source: string;
  misconceptions: string[];
  outcomes: string[];
  checkType: string;
}
/**
 * What a teacher typed into a sheet for one learner, or committed.
 */
export interface GradebookValue {
  sheet: string;
  column: string;
  text: string;
  /**
   * The number of the commit that keeps it; None for what the sheet holds now.
   */
  commit: number | null;
}
export interface LearnerDetail {
  info: ClassInfo;
  member: ClassMember;
  lastAt: number | null;
  solved: number;
  stuck: StuckLearner[];
  outcomes: LearnerOutcome[];
  misconceptions: LearnerMisconception[];
  scores: LearnerScore[];
  /**
   * Counted over this learner alone.
   */
  assignments: AssignmentProgress[];
  /**
   * The latest first.
   */
  timeline: TimelineItem[];
}
export interface LearnerOutcome {
  id: string;
  label: string;
  reported: number | null;
  regraded: number | null;
  /**
   * A letter as in the heat map, of self-reported work if there is any.
   */
  level: string;
}
export interface LearnerMisconception {
  id: string;
  title: string;
  place: ExercisePlace;
  at: number;
  open: boolean;
  repeated: boolean;
}
export interface LearnerScore {
  learner: string;
  lesson: string;
  score: number;
  maxScore: number;
  uncheckedPoints: number;
  submittedAt: number | null;
  gradedAt: number;
  submissions: number;
  /**
   * The points for each exercise.
   */
  sections: {
    [k: string]: number;
  };
  lessonTitle: string;
}
export interface TimelineItem {
  at: number;
  kind: 'attempt' | 'hint' | 'solution' | 'opened';
  evidence: 'reported' | 'regraded';
  place: ExercisePlace;
  verdict: ('pass' | 'fail' | 'error' | 'timeout' | 'crash' | 'missing' | 'unattempted' | 'unchecked') | null;
  source: string;
  feedback: string;
  misconception: string | null;
}
export interface LearnerRef {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  /**
   * Their key, login, email, id or name.
   */
  learner: string;
}
export interface LessonRef1 {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  lesson: string;
}
export interface LibraryOverview {
  /**
   * Started and not finished, the most recent first.
   */
  underWay: LibraryLesson[];
  domains: LibraryDomain[];
  /**
   * The first few.
   */
  problems: string[];
  problemCount: number;
}
export interface LibraryLesson {
  id: string;
  title: string;
  summary: string;
  /**
   * Its name.
   */
  domain: string;
  level: 'beginner' | 'intermediate' | 'advanced';
  minutes: number;
  project: boolean;
  personal: boolean;
  status: 'new' | 'started' | 'done';
  solved: number;
  total: number;
}
export interface LibraryDomain {
  id: string;
  label: string;
  done: number;
  total: number;
}
export interface LibraryPage {
  lessons: LibraryLesson[];
  total: number;
  notice: string | null;
}
export interface LibraryQuery {
  text: string;
  domain: string | null;
  level: ('beginner' | 'intermediate' | 'advanced') | null;
  status: ('new' | 'started' | 'done') | null;
  limit: number;
}
export interface ManuscriptRequest {
  path: string;
  /**
   * In nbformat.
   */
  document: {
    [k: string]: unknown;
  };
}
/**
 * With no field set, the notebook is a learner's.
 */
export interface ManuscriptState {
  form: LessonForm | null;
  unreadable: AuthorFinding | null;
  previewOf: string | null;
}
export interface LessonForm {
  format: 'author' | 'nbgrader' | 'otter';
  digest: string;
  id: string;
  title: string;
  outcomes: string[];
  prerequisites: string[];
  exercises: number;
  points: number;
  files: string[];
  notes: string[];
  sections: SectionForm[];
  cells: CellForm[];
}
export interface SectionForm {
  id: string;
  title: string;
  settingsCell: string;
  outcomes: string[];
  /**
   * Outcomes of the taxonomy that its text speaks of.
   */
  suggested: string[];
  exercise: ExerciseForm | null;
}
export interface ExerciseForm {
  hints: string[];
  points: number;
  takesCases: boolean;
}
export interface CellForm {
  id: string;
  section: string | null;
  /**
   * None for a cell that adds nothing to the lesson.
   */
  role: ('title' | 'setup' | 'prose' | 'snippet' | 'solution' | 'tests') | null;
  /**
   * The role that the author has set, over what the cell looks like.
   */
  chosen: ('prose' | 'heading' | 'snippet' | 'solution' | 'tests') | null;
  choices: ('prose' | 'heading' | 'snippet' | 'solution' | 'tests')[];
}
export interface AuthorFinding {
  /**
   * Only a problem stops publishing. A survivor is a wrong variant of the solution that the tests accept.
   */
  severity: 'problem' | 'survivor' | 'warning';
  section: string | null;
  place: 'file' | 'meta' | 'setup' | 'snippet' | 'solution' | 'starter' | 'hints' | 'check' | 'prose';
  cellId: string | null;
  /**
   * Markdown.
   */
  message: string;
  diff: string;
}
export interface Monitoring {
  month: string;
  months: string[];
  platformTokens: number;
  ownTokens: number;
  platformLimit: number;
  rows: UsageRow[];
  days: DayTokens[];
  notices: HubNotice[];
  errors: FailedCall[];
  reports: ReportLine[];
  waitingSubmissions: number;
}
export interface UsageRow {
  /**
   * Without the cached ones.
   */
  inputTokens: number;
  outputTokens: number;
  cacheCreationInputTokens: number;
  cacheReadInputTokens: number;
  module: 'teacher' | 'guide' | 'authoring' | 'class' | 'sheets' | 'schedule';
  model: string;
  promptVersion: string;
  turns: number;
  failedTurns: number;
  calls: number;
  /**
   * Without the calls that the user stopped.
   */
  failures: number;
  meanLatencyMs: number;
  p95LatencyMs: number;
  toolFailures: number;
  thumbsUp: number;
  thumbsDown: number;
}
export interface DayTokens {
  /**
   * YYYY-MM-DD.
   */
  day: string;
  tokens: number;
}
export interface HubNotice {
  at: number;
  kind: 'near' | 'reached' | 'keyFailed';
  /**
   * Empty for the platform's key.
   */
  classId: string;
  learner: string;
  limit: number;
  /**
   * The share of the limit that has been passed.
   */
  percent: number;
}
export interface FailedCall {
  at: number;
  classId: string;
  module: string;
  model: string;
  outcome: string;
  problem: string;
  requestId: string | null;
}
export interface ReportLine {
  learner: string;
  traceId: string;
  at: number;
  question: string;
  comment: string;
}
export interface MonitoringQuery {
  /**
   * Left out, this one.
   */
  month: string;
}
export interface MyClasses {
  onHub: boolean;
  /**
   * As it was last heard.
   */
  status: HubStatus | null;
  problem: string | null;
  lessons: {
    [k: string]: LessonHere;
  };
  /**
   * Work that is waiting to be sent, as a class's id, a space and a lesson's id.
   */
  queued: string[];
  refused: {
    [k: string]: string;
  };
}
export interface HubStatus {
  /**
   * Changes when the service's database is replaced, after which every event has to be sent again.
   */
  epoch: string;
  user: string;
  administrator: boolean;
  /**
   * This month's, for an administrator.
   */
  notices: HubNotice[];
  joined: JoinedClass[];
  taught: TaughtClass[];
  offer: ModelOffer | null;
}
export interface JoinedClass {
  id: string;
  name: string;
  assignments: GivenAssignment[];
}
export interface GivenAssignment {
  id: string;
  title: string;
  due: number | null;
  graded: boolean;
  lessons: GivenLesson[];
}
export interface GivenLesson {
  id: string;
  title: string;
  /**
   * Changes with what `fetch_lesson` gives. Empty for a bundled lesson that is used as it is.
   */
  digest: string;
  bundled: boolean;
  graded: boolean;
  /**
   * The latest submission.
   */
  work: HandedInWork | null;
}
export interface HandedInWork {
  /**
   * When the service received it.
   */
  at: number;
  state: 'waiting' | 'graded' | 'failed';
  problem: string;
  score: number | null;
  maxScore: number | null;
}
export interface TaughtClass {
  id: string;
  name: string;
}
/**
 * A class whose gateway this user may call.
 */
export interface ModelOffer {
  classId: string;
  className: string;
  models: {
    [k: string]: string;
  };
}
export interface LessonHere {
  started: boolean;
  solved: number;
  exercises: number;
  updated: boolean;
  problem: string | null;
}
/**
 * Assigning the same lessons again changes that assignment.
 */
export interface NewAssignment {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  /**
   * @minItems 1
   * @maxItems 200
   */
  lessons: string[];
  title: string;
  due: number | null;
  graded: boolean;
}
export interface NewClass {
  name: string;
}
export interface NewLessonRequest {
  title: string;
}
export interface NewTemplate {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  sheet: string;
  name: string;
}
export interface NotebookRequest {
  path: string;
  notebook: Notebook;
}
export interface NotebookState {
  path: string;
  cards: CardState[];
  /**
   * What to open when every card is solved.
   */
  nextLesson: LessonLink | null;
  /**
   * A problem with the whole notebook, such as a lesson that cannot be found.
   */
  notice: string | null;
  /**
   * The lesson needs these and the kernel lacks them. `prepare` installs them.
   */
  missingPackages: string[];
}
export interface LessonLink {
  id: string;
  title: string;
}
export interface OpenLesson {
  lesson: string;
}
export interface Opened {
  path: string;
}
export interface PredictionRequest {
  path: string;
  notebook: Notebook;
  lesson: string;
  section: string;
  aspect: 'value' | 'shape' | 'dtype' | 'error';
  expected: string;
}
export interface ProgressReport {
  /**
   * Those on which there is evidence.
   */
  outcomes: OutcomeProgress[];
  /**
   * The whole map, with what has not been started.
   */
  domains: DomainProgress[];
  misconceptions: OpenMisconception[];
  /**
   * The next of each outcome, the earliest first.
   */
  reviews: ReviewDay[];
  /**
   * By lesson: how many came back in it after they had been named, which is a weakness of the lesson.
   */
  repeatedMisconceptions: {
    [k: string]: number;
  };
  next: Continuation | null;
}
export interface OutcomeProgress {
  id: string;
  label: string;
  mastery: number;
  confidence: number;
  level: 'new' | 'weak' | 'practising' | 'mastered';
  /**
   * The first that teaches it.
   */
  lesson: string | null;
}
export interface DomainProgress {
  id: string;
  label: string;
  outcomes: OutcomeProgress[];
  /**
   * The id that opens its placement quiz, while there is something to ask.
   */
  placement: string | null;
}
export interface OpenMisconception {
  id: string;
  title: string;
  /**
   * The lesson id of its repair exercise.
   */
  repair: string;
  repeated: boolean;
}
export interface ReviewDay {
  outcome: string;
  label: string;
  day: string;
  due: boolean;
}
export interface Continuation {
  kind: 'repair' | 'review' | 'resume' | 'lesson';
  /**
   * The id to open.
   */
  lesson: string;
  title: string;
  reason: string;
}
export interface ProposeRequest {
  path: string;
  /**
   * In nbformat.
   */
  document: {
    [k: string]: unknown;
  };
  wanted: 'hints' | 'cases' | 'section';
  section: string | null;
  topic: string;
}
/**
 * With neither `clash` nor `published`, the lesson was refused for the problems in `verification`.
 */
export interface PublishOutcome {
  verification: Verification;
  clash: LessonClash | null;
  published: PublishedLesson | null;
}
export interface Verification {
  /**
   * Of the lesson that was verified.
   */
  digest: string;
  sound: boolean;
  mutants: number;
  mutantsKilled: number;
  findings: AuthorFinding[];
}
/**
 * A lesson with the same id, whose place this one would take.
 */
export interface LessonClash {
  question: string;
  detail: string;
  /**
   * Send it back to agree. It holds only while that lesson stays as it is.
   */
  consent: string;
}
export interface PublishedLesson {
  id: string;
  path: string;
  edition: boolean;
  inLibrary: boolean;
  backup: string | null;
  revision: Revision;
}
export interface PublishRequest {
  path: string;
  /**
   * In nbformat.
   */
  document: {
    [k: string]: unknown;
  };
  order: PublishOrder;
}
export interface PublishOrder {
  /**
   * One of the configured folders, or a folder under the server's root. None for this server's own Library.
   */
  folder: string | null;
  edition: boolean;
  consent: string | null;
}
export interface RatingRequest {
  thumb: ('up' | 'down') | null;
  comment: string;
}
export interface RecipeView {
  id: string;
  title: string;
  path: string;
  workspace: string;
  /**
   * Whether that is this server's workspace.
   */
  here: boolean;
  /**
   * None if the file is gone.
   */
  digest: string | null;
  text: string;
  /**
   * Since it was dry-run or approved.
   */
  changed: boolean;
  approved: boolean;
  isTask: boolean;
  enabled: boolean;
  schedule: TaskSchedule | null;
  when: string;
  timeLimitSeconds: number;
  nextRun: number | null;
  running: boolean;
  /**
   * How many files a dry run that is under way has touched.
   */
  rehearsing: number | null;
  sites: string[];
  lessons: {
    [k: string]: string;
  };
  /**
   * Of the current text.
   */
  dryRun: DryRunView | null;
  runs: TaskRun[];
}
export interface TaskSchedule {
  when: string;
  timezone: string;
}
export interface DryRunView {
  at: number;
  status: 'passed' | 'incomplete' | 'failed';
  problem: string | null;
  caveat: string | null;
  groups: EffectGroup[];
  wantedSites: string[];
  output: string;
}
export interface EffectGroup {
  kind:
    | 'delete'
    | 'overwrite'
    | 'modify'
    | 'move'
    | 'create'
    | 'delete-folder'
    | 'create-folder'
    | 'attributes'
    | 'program'
    | 'network'
    | 'notification'
    | 'click'
    | 'key';
  phrase: string;
  count: number;
  /**
   * The first few hundred.
   */
  effects: Effect[];
}
export interface Effect {
  kind:
    | 'delete'
    | 'overwrite'
    | 'modify'
    | 'move'
    | 'create'
    | 'delete-folder'
    | 'create-folder'
    | 'attributes'
    | 'program'
    | 'network'
    | 'notification'
    | 'click'
    | 'key';
  /**
   * A path, from the workspace if it is inside; a command; an address; or a call.
   */
  target: string;
  /**
   * Where a file is moved to.
   */
  destination: string | null;
  /**
   * It was not even rehearsed, so the recipe had no real answer from it.
   */
  blocked: boolean;
}
export interface TaskRun {
  id: string;
  at: number;
  trigger: 'schedule' | 'request';
  status: 'running' | 'done' | 'failed' | 'timeout' | 'stopped' | 'interrupted' | 'refused';
  durationMs: number;
  output: string;
  announced: boolean;
}
export interface RecipeViews {
  recipes: RecipeView[];
}
export interface RecordFile {
  text: string;
}
export interface ReportRef {
  learner: string;
  traceId: string;
}
export interface ReportedTurn {
  traceId: string;
  module: string;
  model: string;
  question: string;
  answer: string;
  comment: string;
  steps: ReportedStep[];
  /**
   * The whole trace, as JSON.
   */
  events: string;
}
export interface ReportedStep {
  label: string;
  detail: string;
  error: string | null;
}
export interface ReviseRequest {
  path: string;
  /**
   * In nbformat.
   */
  document: {
    [k: string]: unknown;
  };
  change: RoleChange | HintsChange | PointsChange | OutcomesChange | PrerequisitesChange | IdChange;
}
export interface RoleChange {
  of: 'role';
  cellId: string;
  role: ('prose' | 'heading' | 'snippet' | 'solution' | 'tests') | null;
}
export interface HintsChange {
  of: 'hints';
  /**
   * Any cell of the section, whose id changes as its heading is typed.
   */
  cellId: string;
  hints: string[];
}
export interface PointsChange {
  of: 'points';
  cellId: string;
  /**
   * As typed.
   */
  points: string;
}
export interface OutcomesChange {
  of: 'outcomes';
  /**
   * None for the lesson's own.
   */
  cellId: string | null;
  outcomes: string[];
}
export interface PrerequisitesChange {
  of: 'prerequisites';
  prerequisites: string[];
}
export interface IdChange {
  of: 'id';
  id: string;
}
export interface ScheduleProposal {
  constraints: StudyConstraints;
  /**
   * The constraints in words.
   */
  rules: string[];
  summary: string;
  sessions: SessionView[];
  id: string;
  repair: boolean;
  /**
   * How many of the approved sessions still to come it changes.
   */
  moved: number;
  /**
   * Then it has no sessions, and cannot be approved.
   */
  conflict: ScheduleConflict | null;
  notUnderstood: string[];
  notes: string[];
}
export interface StudyConstraints {
  minutes: WeekMinutes;
  /**
   * Days that stay free whatever `minutes` says.
   *
   * @maxItems 7
   */
  never: ('mon' | 'tue' | 'wed' | 'thu' | 'fri' | 'sat' | 'sun')[];
  /**
   * @maxItems 30
   */
  away: TimeAway[];
  startOn: string | null;
  /**
   * The last day on which a lesson may be.
   */
  doneBy: string | null;
  /**
   * When each day's study begins, on the learner's own clock.
   */
  startTime: string;
  reviews: boolean;
  /**
   * The ids of the class assignments whose due date the learner has chosen to miss.
   *
   * @maxItems 1000
   */
  late: string[];
}
/**
 * The most minutes of study on each day. A day that is left out has none.
 */
export interface WeekMinutes {
  mon: number;
  tue: number;
  wed: number;
  thu: number;
  fri: number;
  sat: number;
  sun: number;
}
export interface TimeAway {
  first: string;
  last: string;
}
export interface SessionView {
  title: string;
  /**
   * The id to open.
   */
  lesson: string;
  day: string;
  time: string;
  minutes: number;
  part: number;
  parts: number;
  review: boolean;
  status: 'planned' | 'done' | 'missed' | 'moved';
}
export interface ScheduleConflict {
  /**
   * These cannot all hold. Without any one of them, the others can.
   */
  rules: string[];
  /**
   * The least of each kind of change that is enough, the smallest first. Missing a class due date comes last.
   */
  fixes: ScheduleFix[];
}
export interface ScheduleFix {
  text: string;
  constraints: StudyConstraints;
}
export interface ScheduleRepair {
  /**
   * Left out, the approved ones.
   */
  constraints: StudyConstraints | null;
}
export interface ScheduleState {
  today: string;
  hasWork: boolean;
  starting: StudyConstraints;
  approved: Timetable | null;
  /**
   * Why the approved schedule needs a repair.
   */
  outdated: string[];
  proposal: ScheduleProposal | null;
}
export interface Timetable {
  constraints: StudyConstraints;
  /**
   * The constraints in words.
   */
  rules: string[];
  summary: string;
  sessions: SessionView[];
}
export interface SecretRotated {
  keys: number;
}
/**
 * What is left out stays as it is. Models and keys are those of the provider chosen after the change.
 */
export interface SettingsChange {
  provider: ('builtin' | 'anthropic' | 'openai' | 'hub') | null;
  baseUrl: string | null;
  /**
   * Replaces the earlier choices; an empty id is no choice.
   */
  models: {
    [k: string]: string;
  } | null;
  monthlyTokenLimit: number | null;
  key: string | null;
  acceptEnvironmentKey: boolean | null;
  forgetKey: boolean | null;
}
export interface SettingsView {
  provider: 'builtin' | 'anthropic' | 'openai' | 'hub';
  /**
   * The address of the OpenAI-compatible server.
   */
  baseUrl: string;
  /**
   * A model id for each module or for `default`, as chosen for this provider.
   */
  models: {
    [k: string]: string;
  };
  /**
   * The teacher's model; empty for the built-in teacher.
   */
  modelInUse: string;
  /**
   * An OpenAI-compatible server would be asked for Claude, since no model has been named.
   */
  needsModel: boolean;
  /**
   * 0 is no limit.
   */
  monthlyTokenLimit: number;
  key: KeyView | null;
  /**
   * A masked key from the server's environment that is on offer. It is not used until it is accepted.
   */
  environmentKey: string | null;
  /**
   * The name of the class whose model is on offer, as the provider `hub`.
   */
  classModel: string | null;
  /**
   * What will be sent, and where.
   */
  sends: string[];
}
export interface KeyView {
  masked: string;
  source: 'keyring' | 'file' | 'environment';
  status: 'ok' | 'failed';
}
export interface SheetCommitting {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  sheet: string;
  version: string;
  note: string;
}
export interface SheetDecided {
  sheet: string | null;
}
export interface SheetExporting {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  sheet: string;
  format: 'xlsx' | 'canvas' | 'moodle';
  /**
   * A commit's. Left out, the grades as they are now.
   */
  number: number | null;
}
export interface SheetFile {
  name: string;
  /**
   * In base64.
   */
  content: string;
}
export interface SheetForm {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  name: string;
  sheet: string | null;
  policy: GradingPolicy;
  /**
   * Given, it is used in place of `policy`.
   */
  layout: SheetLayout | null;
}
export interface SheetOutcomes {
  reported: SheetOutcome[];
  regraded: SheetOutcome[];
}
export interface SheetOutcome {
  id: string;
  label: string;
}
export interface SheetPolicy {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  policy: GradingPolicy;
}
export interface SheetRef {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  sheet: string;
}
export interface SheetTyping {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  sheet: string;
  column: string;
  /**
   * @maxItems 20000
   */
  values: TypedValue[];
}
export interface TypedValue {
  learner: string;
  /**
   * Empty to clear the cell.
   */
  text: string;
}
export interface SheetVerdict {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  proposal: string;
  approved: boolean;
}
export interface SheetView {
  name: string;
  layout: SheetLayout;
  /**
   * What made the layout, unless its columns were written or changed one by one.
   */
  policy: GradingPolicy | null;
  id: string;
  table: SheetTable;
  /**
   * Of the values. A commit names it, so that only what was seen is committed.
   */
  version: string;
  commits: CommitSummary[];
  /**
   * The learners whose row differs from the last commit.
   */
  uncommitted: number;
}
export interface Start {
  displayName: string;
  /**
   * The setting, or else the one nearest to `locale`.
   */
  language: 'en' | 'ko';
  /**
   * The translation catalog for that language.
   */
  messages: {
    [k: string]: string;
  };
  /**
   * Complete requests to click.
   */
  goals: string[];
}
export interface TaskApproval {
  /**
   * Of the text that the user was shown.
   */
  digest: string;
}
export interface TaskNotices {
  notices: TaskNotice[];
}
export interface TaskNotice {
  recipe: string;
  failed: boolean;
  text: string;
}
export interface TaskSettings {
  when: string;
  timezone: string;
  timeLimitSeconds: number;
}
export interface TemplateUse {
  classId: string;
  /**
   * The assistant's tool that is asking, if one is. Such a call is logged, whether it is allowed or not.
   */
  tool: string;
  name: string;
  template: string;
  /**
   * @maxItems 200
   */
  works: string[][];
}
export interface TurnReport {
  conversationId: string;
  traceId: string;
  comment: string;
}
/**
 * The calendar month so far, in the server's time zone.
 */
export interface UsageReport {
  /**
   * YYYY-MM.
   */
  month: string;
  tokens: number;
  /**
   * 0 is no limit.
   */
  limit: number;
  rows: UsageRow[];
  days: DayTokens[];
  /**
   * Newest first.
   */
  latest: Call[];
  /**
   * Newest first, with those of the built-in teacher's answers.
   */
  ratings: Rating[];
}
/**
 * One request to a model.
 */
export interface Call {
  v: number;
  id: string;
  /**
   * Seconds since the epoch.
   */
  at: number;
  provider: 'builtin' | 'anthropic' | 'openai' | 'hub';
  model: string;
  module: 'teacher' | 'guide' | 'authoring' | 'class' | 'sheets' | 'schedule';
  promptVersion: string;
  traceId: string;
  outcome:
    | ('ok' | 'cancelled')
    | (
        | 'key'
        | 'limit'
        | 'rate'
        | 'overloaded'
        | 'connection'
        | 'deadline'
        | 'cutOff'
        | 'maxTokens'
        | 'contextFull'
        | 'refusal'
        | 'other'
      );
  usage: Usage;
  latencyMs: number;
  keySource: ('keyring' | 'file' | 'environment') | null;
  requestId: string | null;
  toolOutcomes: {
    [k: string]: boolean;
  };
}
export interface Usage {
  /**
   * Without the cached ones.
   */
  inputTokens: number;
  outputTokens: number;
  cacheCreationInputTokens: number;
  cacheReadInputTokens: number;
}
export interface Rating {
  v: number;
  id: string;
  /**
   * Seconds since the epoch.
   */
  at: number;
  traceId: string;
  thumb: ('up' | 'down') | null;
  comment: string;
}
export interface UserRef {
  /**
   * Their name on the Hub. They need not be in a class, or on the Hub, any more.
   */
  user: string;
}
export interface WeaknessAudit {
  smallestGroup: number;
  /**
   * Those with a finding, the worst first.
   */
  lessons: LessonAudit[];
  examined: number;
  /**
   * Lessons left out because too few learners took them.
   */
  hidden: number;
}
export interface LessonAudit {
  lesson: string;
  title: string;
  learners: number;
  /**
   * Misconceptions that came back in this lesson.
   */
  repeated: AuditFinding[];
  /**
   * Exercises that learners tried and left unsolved.
   */
  stalled: AuditFinding[];
}
/**
 * A count of learners. One that is too small to be anonymous is never listed.
 */
export interface AuditFinding {
  title: string;
  learners: number;
}
