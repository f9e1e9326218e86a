-- Adds the centres and support goals that release 0.2.0 left out of a move to PostgreSQL.
-- CHANGELOG.md gives the steps. SPARE is the address of a second move of the same SQLite file.
\set ON_ERROR_STOP on
BEGIN;
CREATE TEMP TABLE old_class (id integer, rules text, deck text);
CREATE TEMP TABLE old_centre (LIKE centre);
CREATE TEMP TABLE old_tablet (LIKE centre_tablet);
CREATE TEMP TABLE old_goal (LIKE support_goal);
CREATE TEMP TABLE old_note (LIKE goal_note);
\copy old_class FROM PROGRAM 'psql -X "${SPARE:?}" -c "COPY school_class (id, rules, deck) TO STDOUT"'
\copy old_centre FROM PROGRAM 'psql -X "${SPARE:?}" -c "COPY centre TO STDOUT"'
\copy old_tablet FROM PROGRAM 'psql -X "${SPARE:?}" -c "COPY centre_tablet TO STDOUT"'
\copy old_goal FROM PROGRAM 'psql -X "${SPARE:?}" -c "COPY support_goal TO STDOUT"'
\copy old_note FROM PROGRAM 'psql -X "${SPARE:?}" -c "COPY goal_note TO STDOUT"'

-- Leave out what has been erased, and the centre of a class that has a newer one.
DELETE FROM old_goal WHERE pupil_id NOT IN (SELECT id FROM pupil WHERE recorded);
DELETE FROM old_centre WHERE class_id NOT IN (SELECT id FROM school_class)
    OR class_id IN (SELECT class_id FROM centre);
UPDATE old_centre SET group_id = NULL, group_day = NULL
    WHERE group_id NOT IN (SELECT id FROM pupil_group);

-- The upgrade makes a centre's game its class's, and could not do so without the centre.
UPDATE school_class SET rules = old_class.rules, deck = old_class.deck FROM old_class
    WHERE old_class.id = school_class.id AND old_class.id IN (SELECT class_id FROM old_centre);

-- Rows get new ids, since newer rows may have taken the old ones.
\set centre 'class_id, code, code_made_at, is_open, minutes, group_id, group_day'
INSERT INTO centre (:centre) SELECT :centre FROM old_centre;
INSERT INTO centre_tablet (centre_id, hash, touched_at)
    SELECT centre.id, hash, touched_at
    FROM old_tablet JOIN old_centre ON old_centre.id = centre_id JOIN centre USING (class_id)
    ON CONFLICT DO NOTHING;

-- A goal that is already there, with the same target and first day, is not added again.
\set goal 'pupil_id, measure, times, out_of, lessons_running, most_help, fewest_chances, starts_on'
INSERT INTO support_goal (:goal, closed_at)
    SELECT :goal, closed_at FROM old_goal WHERE (:goal) NOT IN (SELECT :goal FROM support_goal)
    ORDER BY id;
INSERT INTO goal_note (goal_id, day, text, written_at)
    SELECT min(support_goal.id), day, text, written_at
    FROM old_note JOIN old_goal ON old_goal.id = goal_id JOIN support_goal USING (:goal)
    GROUP BY old_note.id, day, text, written_at
    EXCEPT SELECT goal_id, day, text, written_at FROM goal_note
    ORDER BY written_at;
COMMIT;
