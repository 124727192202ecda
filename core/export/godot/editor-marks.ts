import { literal, type Properties } from './values.ts';

/** For a node's heading. It is shown only in the editor: see `editable/level_scene.gd`. */
export const PREVIEW: Properties = { groups: literal('["preview"]') };

/** A click passes through it. */
export const LOCKED: Properties = { 'metadata/_edit_lock_': true };

/** A click on one of its children picks it, so that dragging a picture moves the actor. */
export const GROUPED: Properties = { 'metadata/_edit_group_': true };
