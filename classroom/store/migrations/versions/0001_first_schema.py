"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "expiry_warning",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("began_at", sa.DateTime(), nullable=False),
        sa.Column("last_lesson_id", sa.Integer(), nullable=False),
        sa.Column("last_class_id", sa.Integer(), nullable=False),
        sa.Column("days_shown", sa.Integer(), nullable=False),
        sa.Column("shown_at", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_expiry_warning"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "guess_count",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("wrong", sa.Double(), nullable=False),
        sa.Column("counted_at", sa.DateTime(), nullable=False),
        sa.Column("lately", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_guess_count"),
    )
    op.create_index("ix_guess_count_counted_at", "guess_count", ["counted_at"])
    op.create_table(
        "school",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("time_zone", sa.Text(), nullable=True),
        sa.Column("keep_months", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_school"),
    )
    op.create_table(
        "shared_secret",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_shared_secret"),
    )
    op.create_table(
        "teacher",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("username", sa.Text(), nullable=False),
        sa.Column("password_hash", sa.Text(), nullable=False),
        sa.Column("is_admin", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_teacher"),
        sa.UniqueConstraint("username", name="uq_teacher_username"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "invitation",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("inviter_id", sa.Integer(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("made_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["inviter_id"], ["teacher.id"], name="fk_invitation_inviter_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_invitation"),
        sa.UniqueConstraint("token_hash", name="uq_invitation_token_hash"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "own_deck",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("teacher_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["teacher_id"], ["teacher.id"], name="fk_own_deck_teacher_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_own_deck"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_own_deck_teacher_id", "own_deck", ["teacher_id"])
    op.create_table(
        "own_plan",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("teacher_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["teacher_id"], ["teacher.id"], name="fk_own_plan_teacher_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_own_plan"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_own_plan_teacher_id", "own_plan", ["teacher_id"])
    op.create_table(
        "saved_setup",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("rules", sa.Text(), nullable=False),
        sa.Column("deck", sa.Text(), nullable=False),
        sa.Column("teacher_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["teacher_id"], ["teacher.id"], name="fk_saved_setup_teacher_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_saved_setup"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_saved_setup_teacher_id", "saved_setup", ["teacher_id"])
    op.create_table(
        "school_class",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("owner_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("help", sa.Text(), nullable=False),
        sa.Column("quick_play", sa.Boolean(), nullable=False),
        sa.Column("name_winners", sa.Boolean(), nullable=False),
        sa.Column("say_frame", sa.Text(), nullable=False),
        sa.Column("is_demo", sa.Boolean(), nullable=False),
        sa.Column("made_at", sa.DateTime(), nullable=False),
        sa.Column("archived_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["owner_id"], ["teacher.id"], name="fk_school_class_owner_id"),
        sa.PrimaryKeyConstraint("id", name="pk_school_class"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_school_class_owner_id", "school_class", ["owner_id"])
    op.create_table(
        "sign_in",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("teacher_id", sa.Integer(), nullable=False),
        sa.Column("began_at", sa.DateTime(), nullable=False),
        sa.Column("used_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["teacher_id"], ["teacher.id"], name="fk_sign_in_teacher_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_sign_in"),
        sa.UniqueConstraint("token_hash", name="uq_sign_in_token_hash"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "co_teaching",
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("teacher_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["school_class.id"], name="fk_co_teaching_class_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["teacher_id"], ["teacher.id"], name="fk_co_teaching_teacher_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("class_id", "teacher_id", name="pk_co_teaching"),
    )
    op.create_table(
        "lesson",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("plan_key", sa.Text(), nullable=True),
        sa.Column("help", sa.Text(), nullable=True),
        sa.Column("say_it", sa.Boolean(), nullable=False),
        sa.Column("practice", sa.Boolean(), nullable=False),
        sa.Column("code", sa.Text(), nullable=True),
        sa.Column("code_made_at", sa.DateTime(), nullable=False),
        sa.Column("paused", sa.Boolean(), nullable=False),
        sa.Column("muted", sa.Boolean(), nullable=False),
        sa.Column("began_at", sa.DateTime(), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(
            ["class_id"], ["school_class.id"], name="fk_lesson_class_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_lesson"),
        sa.UniqueConstraint("code", name="uq_lesson_code"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_lesson_class_id", "lesson", ["class_id"])
    op.create_table(
        "pupil",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("given", sa.Text(), nullable=False),
        sa.Column("family", sa.Text(), nullable=False),
        sa.Column("animal", sa.Text(), nullable=False),
        sa.Column("help", sa.Text(), nullable=True),
        sa.Column("quick_play", sa.Boolean(), nullable=True),
        sa.Column("hint_seconds", sa.Integer(), nullable=False),
        sa.Column("high_contrast", sa.Boolean(), nullable=False),
        sa.Column("recorded", sa.Boolean(), nullable=False),
        sa.Column("fading", sa.Text(), nullable=False),
        sa.Column("archived_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(
            ["class_id"], ["school_class.id"], name="fk_pupil_class_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_pupil"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_pupil_class_id", "pupil", ["class_id"])
    op.create_table(
        "game",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("lesson_id", sa.Integer(), nullable=False),
        sa.Column("table_number", sa.Integer(), nullable=False),
        sa.Column("format", sa.Integer(), nullable=False),
        sa.Column("seats", sa.Integer(), nullable=False),
        sa.Column("began_at", sa.DateTime(), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.Column("rules", sa.Text(), nullable=False),
        sa.Column("deck", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["lesson_id"], ["lesson.id"], name="fk_game_lesson_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_game"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_game_lesson_id", "game", ["lesson_id"])
    op.create_table(
        "keep_apart",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("pupil_id", sa.Integer(), nullable=False),
        sa.Column("other_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["other_id"], ["pupil.id"], name="fk_keep_apart_other_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["pupil_id"], ["pupil.id"], name="fk_keep_apart_pupil_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_keep_apart"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_keep_apart_other_id", "keep_apart", ["other_id"])
    op.create_index("ix_keep_apart_pupil_id", "keep_apart", ["pupil_id"])
    op.create_table(
        "observation",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("pupil_id", sa.Integer(), nullable=False),
        sa.Column("lesson_id", sa.Integer(), nullable=True),
        sa.Column("behaviour", sa.Text(), nullable=False),
        sa.Column("support", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["lesson_id"], ["lesson.id"], name="fk_observation_lesson_id", ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["pupil_id"], ["pupil.id"], name="fk_observation_pupil_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_observation"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_observation_lesson_id", "observation", ["lesson_id"])
    op.create_index("ix_observation_pupil_id", "observation", ["pupil_id"])
    op.create_table(
        "correction",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("seated_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("moved_to_id", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["game_id"], ["game.id"], name="fk_correction_game_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["moved_to_id"], ["pupil.id"], name="fk_correction_moved_to_id", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("game_id", "seated_id", name="pk_correction"),
    )
    op.create_index("ix_correction_moved_to_id", "correction", ["moved_to_id"])
    op.create_table(
        "entry",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("sequence", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("fields", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["game.id"], name="fk_entry_game_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "sequence", name="pk_entry"),
        sa.UniqueConstraint("game_id", "position", name="uq_entry_game_id_position"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "evidence",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("seated_id", sa.Integer(), nullable=False),
        sa.Column("pupil_id", sa.Integer(), nullable=True),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("played_at", sa.DateTime(), nullable=False),
        sa.Column("deck_key", sa.Text(), nullable=False),
        sa.Column("deck_name", sa.Text(), nullable=False),
        sa.Column("tally", sa.Text(), nullable=False),
        sa.Column("chances", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["game.id"], name="fk_evidence_game_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["pupil_id"], ["pupil.id"], name="fk_evidence_pupil_id", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("game_id", "seated_id", name="pk_evidence"),
    )
    op.create_index(
        "ix_evidence_pupil_id",
        "evidence",
        ["pupil_id", "game_id", "seated_id", "deck_key", "deck_name", "played_at"],
    )
    op.create_index("ix_evidence_seated_id", "evidence", ["seated_id"])
    op.create_table(
        "lesson_table",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("lesson_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("rules", sa.Text(), nullable=False),
        sa.Column("deck", sa.Text(), nullable=False),
        sa.Column("help", sa.Text(), nullable=True),
        sa.Column("passes_tablet", sa.Boolean(), nullable=False),
        sa.Column("game_id", sa.Integer(), nullable=True),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["game.id"], name="fk_lesson_table_game_id", ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["lesson_id"], ["lesson.id"], name="fk_lesson_table_lesson_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_lesson_table"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_lesson_table_game_id", "lesson_table", ["game_id"])
    op.create_index("ix_lesson_table_lesson_id", "lesson_table", ["lesson_id"])
    op.create_table(
        "tallied_game",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("entries", sa.Integer(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["game.id"], name="fk_tallied_game_game_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", name="pk_tallied_game"),
    )
    op.create_table(
        "seat",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("table_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("pupil_id", sa.Integer(), nullable=True),
        sa.Column("partner_id", sa.Integer(), nullable=True),
        sa.Column("is_adult", sa.Boolean(), nullable=False),
        sa.Column("picture", sa.Text(), nullable=False),
        sa.Column("robot", sa.Text(), nullable=False),
        sa.Column("tablet", sa.Text(), nullable=True),
        sa.Column("cover", sa.Text(), nullable=False),
        sa.Column("helped", sa.Boolean(), nullable=False),
        sa.Column("calling", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["partner_id"], ["pupil.id"], name="fk_seat_partner_id", ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["pupil_id"], ["pupil.id"], name="fk_seat_pupil_id", ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["table_id"], ["lesson_table.id"], name="fk_seat_table_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_seat"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_seat_partner_id", "seat", ["partner_id"])
    op.create_index("ix_seat_pupil_id", "seat", ["pupil_id"])
    op.create_index("ix_seat_table_id", "seat", ["table_id"])
    op.create_index("ix_seat_tablet", "seat", ["tablet"])
