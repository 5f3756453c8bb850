import { expect, test } from "vitest";
import { Point2, Vector2 } from "./plane.ts";

const [here, way] = [new Point2(2, 3), new Vector2(3, -4)];

test("a point and a vector give a point", () => {
  expect(here.add(way)).toStrictEqual(new Point2(5, -1));
  expect(here.subtract(way)).toStrictEqual(new Point2(-1, 7));
  expect(here).toEqual({ x: 2, y: 3 });
});

test("two points, or two vectors, give a vector", () => {
  expect(here.subtract(new Point2(1, 1))).toStrictEqual(new Vector2(1, 2));
  expect(way.add(way)).toStrictEqual(new Vector2(6, -8));
  expect(way.subtract(new Vector2(1, 1))).toStrictEqual(new Vector2(2, -5));
});

test("a vector has a length and can be scaled, never to -0", () => {
  expect(way.length).toBe(5);
  expect(way.scale(0.5)).toStrictEqual(new Vector2(1.5, -2));
  expect(new Vector2(0, 1).scale(-1).x).toBe(0);
});

test("equals compares the type and the coordinates", () => {
  expect(here.equals(new Point2(2, 3))).toBe(true);
  expect(here.equals(new Point2(3, 2))).toBe(false);
  expect(here.equals(new Vector2(2, 3))).toBe(false);
  expect(way.equals(new Vector2(3, -4))).toBe(true);
});

test("other mixes are errors, with or without a type check", () => {
  expect(() => here.add(here)).toThrow("needs a Vector2, not the point (2, 3)");
  expect(() => way.add(here)).toThrow("needs a Vector2");
  expect(() => way.subtract(here)).toThrow("needs a Vector2");
  expect(() => here.add(way + way)).toThrow("write a.add(b)");
  expect(() => here - way).toThrow("is not a number");
  expect(() => new Point2(1)).toThrow("needs numbers, not undefined");
});

test("they print as pairs", () => {
  expect(`${here} ${way}`).toBe("(2, 3) (3, -4)");
});
