// What Rust has worked out. The fields are described in data.rs.
import { html } from "./dom.js";

/**
 * @typedef {{turn: number, text: string}} Remark
 * @typedef {{title: string, outcome: string, account: string, last: number, caught: boolean,
 *   route: number[], way: number[], constable: number[], hound: number[],
 *   passed: (number | null)[], danger: number[], scent: {square: number, turn: number} | null,
 *   closest: number | null, captions: Remark[], moments: Remark[]}} Attempt
 * @typedef {{number: number, width: number, height: number, tiles: string,
 *   steps: (number | null)[], verdict: string, kinds: {name: string, meaning: string}[],
 *   summary: string, attempts: Attempt[]}} Maze
 */

/** @type {{source: string, mazes: Maze[]}} */
export const { source, mazes } = JSON.parse(html("data").textContent ?? "");
