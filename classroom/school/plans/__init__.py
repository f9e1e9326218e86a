"""Lesson plans: Markdown with checked front matter. docs/lesson-plans.md gives the format."""

from classroom.school.plans.markup import render
from classroom.school.plans.plan import MAX_PLAN_LENGTH, Link, Plan, built_in_plans, read_plan

__all__ = ["MAX_PLAN_LENGTH", "Link", "Plan", "built_in_plans", "read_plan", "render"]
