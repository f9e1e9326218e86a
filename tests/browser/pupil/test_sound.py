"""What is spoken, by which tablet and in which voice. The device's voices are stand-ins."""

from classroom.cards.custom_decks import read_deck
from classroom.lessons import controls
from classroom.lessons.board import status_of
from tests.browser.pupil.watching import reads
from tools.voice.phrases import key_of

REMOTE = '{ name: "remote", lang: "es-ES", localService: false, default: true }'
LOCAL = """{ name: "English", lang: "en-GB", localService: true },
           { name: "Spanish", lang: "es-ES", localService: true }"""

# Real clips are fetched and decoded, and noted as they start. They end at once, unless held.
NOTE_CLIPS = """
window.played = [];
const names = new WeakMap();
const { arrayBuffer } = Response.prototype;
Response.prototype.arrayBuffer = async function () {
  const bytes = await arrayBuffer.call(this);
  names.set(bytes, this.url.replace(/.*\\/|\\.mp3$/g, ""));
  return bytes;
};
const { decodeAudioData } = BaseAudioContext.prototype;
BaseAudioContext.prototype.decodeAudioData = function (bytes, done, failed) {
  const name = names.get(bytes);
  const named = (sound) => done((names.set(sound, name), sound));
  return decodeAudioData.call(this, bytes, named, failed);
};
AudioBufferSourceNode.prototype.start = function () {
  if (names.has(this.buffer)) played.push(names.get(this.buffer));
  if (!window.holdClips) setTimeout(() => this.onended && this.onended());
};
AudioBufferSourceNode.prototype.disconnect = () => (window.hushed = true);
"""


def voices(*lists):
    return f"""{{ {NOTE_CLIPS} }}
      window.spoken = [];
      window.SpeechSynthesisUtterance = function (text) {{ this.text = text; }};
      Object.defineProperty(window, "speechSynthesis", {{ value: {{
        getVoices: () => [{", ".join(lists)}],
        speak: (utterance) => {{
          spoken.push([utterance.text, utterance.voice.name]);
          setTimeout(() => utterance.onend());
        }},
        cancel: () => {{}},
      }} }});
    """


def hears(tablet, line):
    """Waits for the clips to end with this line. Returns all the words since it was last asked."""
    tablet.page.wait_for_function("(end) => played.join('-').endsWith(end)", arg=key_of(line))
    return " ".join(tablet.run("() => played.splice(0)")).replace("-", " ")


def is_voiceless(table):
    with table.row() as row:
        return status_of(row).seats[0].voiceless


def test_the_seating_tap_starts_a_local_voice_in_the_classs_language(stage, new_tablet):
    ana = new_tablet(script=voices(REMOTE, LOCAL)).join(f"/j/{stage(language='es').code}", "Fox")
    spoken = ana.run("() => spoken")
    assert ["¿Eres Zorro?", "Spanish"] in spoken
    assert [" ", "Spanish"] in spoken
    assert {voice for _, voice in spoken} == {"Spanish"}


def test_with_only_a_remote_voice_play_goes_on_and_the_board_says_so(stage, new_tablet):
    table = stage(language="es")
    table.deal("7H", "9S", pond="KC")
    ana = new_tablet(script=voices(REMOTE))
    with ana.page.expect_response("**/play/here"):
        ana.join(f"/j/{table.code}", "Fox")
    ana.tap("replay")
    ana.ask()
    assert (ana.run("() => [spoken, played]"), is_voiceless(table)) == ([[], []], True)


def test_with_no_voice_one_tablet_speaks_from_clips_until_the_teacher_mutes(stage, new_tablet):
    table = stage()
    ana, ben = (
        new_tablet(script=voices()).join(f"/j/{table.code}", each) for each in table.animals
    )
    hears(ben, "Wait for the game to start.")
    table.deal("7H", "9S", pond="KC")
    reads(ben, "It is Ana's turn.")
    hears(ana, "Your turn! Tap a card.")
    table.play(1, "7")
    reads(ana, "Ana asks Ben for 7.")
    asked = "Fox asks: do you have 7? If you do, tap it. If not, tap the blue button."
    assert "turn" not in hears(ben, asked)
    ben.tap("replay")
    hears(ben, asked)
    ben.touch(*ben.aim(".wanted"))
    hears(ben, asked)

    with table.row() as row:
        controls.mute(row.lesson, muted=True)
    ben.wait_for('[data-key="icon muted"]')
    ben.tap("replay")
    ben.answer()
    ana.wait_for("[data-step=draw]")
    assert (ana.run("() => played"), ben.run("() => played")) == ([], [])


def test_a_replay_gives_way_when_the_table_speaks(stage, sit):
    table = stage(3)
    table.deal("7H", "9S", "2C", pond="KC")
    table.token_for(0)
    chloe = sit(table, 2, script=voices())
    chloe.run("() => window.holdClips = true")
    chloe.tap("replay")
    hears(chloe, "It is Fox's turn.")
    chloe.run("() => window.hushed = false")
    table.play(1, "7")
    reads(chloe, "Ana asks Ben for 7.")
    assert chloe.run("() => [played, hushed]") == [[], True]


def test_a_whisper_is_shown_and_never_spoken(stage, sit):
    table = stage(whisper=True, help="guided", say_it=True)
    table.deal("7H", "7C 9S", pond="KC")
    ana = sit(table, script=voices())
    ana.tap("suggestion", 0)
    ana.tap("send")
    reads(ana, "Whisper: Ben, do you have 7?")
    ana.tap("replay")
    said = hears(ana, "Whisper: Owl, do you have a secret card?")
    ana.tap("send")
    reads(ana, "Ana asks Ben for 7.")
    said += hears(ana, "Fox asks Owl for a secret card.")
    assert "7" not in said


def test_with_say_it_the_child_speaks_first_and_the_friend_has_a_line(stage, sit):
    table = stage(say_it=True)
    table.deal("7H", "7C 9S", pond="KC")
    ana, ben = (sit(table, seat, script=voices()) for seat in range(2))
    ana.tap("card", "7H#0")
    ana.tap("send")
    assert "7" not in hears(ana, "Ask your friend out loud. Tap the speaker if you need the words.")
    ana.tap("replay")
    hears(ana, "Say: Owl, do you have 7?")
    ana.tap("send")
    reads(ben, "Ana asks: do you have 7? Tell your friend: Here you are, or Go fish!")


def test_a_teachers_own_word_goes_to_the_devices_voice_with_no_name(stage, sit):
    table = stage(deck=read_deck("own-1", "Words", "mariposa\nrana"), set_size=2)
    table.deal("g1:1", "g2:1", pond="g2:1")
    ana = sit(table, script=voices(LOCAL))
    ana.tap("card", "g1:1#0")
    line = "Ask Owl for mariposa? Tap the green button."
    ana.page.wait_for_function("(line) => spoken.some(([text]) => text === line)", arg=line)


def test_a_pupil_without_speech_hears_their_own_language_only_on_request(stage, sit):
    table = stage()
    with table.changing() as row:
        row.seats[0].pupil.no_speech, row.seats[0].pupil.tablet_language = True, "es"
    ana = sit(table, script=voices(LOCAL))
    ana.tap("call")
    table.deal("7H 2C", "9S", pond="KC")
    ana.tap("card", "7H#0")
    ana.tap("pond")
    ana.tap("undo")
    ana.tap("replay")
    ana.page.wait_for_function("() => spoken.some(([text]) => text.trim())")
    said = ana.run("() => spoken.filter(([text]) => text.trim())")
    assert said == [["¡Te toca! Toca una carta.", "Spanish"]]


# `lock()` does what a lock does to an iPad: the context says "running", and nothing ever ends.
IPAD = """
navigator.audioSession = { type: "auto" };
window.contexts = [];
window.AudioContext = class extends AudioContext {
  constructor() { super(); contexts.push(this); this.since = Date.now(); }
  get currentTime() { return this.isDead ? 0 : (Date.now() - this.since) / 1000; }
};
window.lock = () => {
  const { now } = Date;
  Date.now = () => now() + 60000;
  contexts.at(-1).isDead = window.holdClips = true;
};
"""


def test_an_ipad_speaks_in_silent_mode_and_again_at_the_first_touch_after_a_lock(stage, sit):
    table = stage()
    ana = sit(table, script=voices() + IPAD)
    ana.tap("call")
    ana.touch(5, 400)
    assert ana.run("() => [navigator.audioSession.type, contexts.length]") == ["playback", 1]

    ana.run("() => lock()")
    table.deal("7H", "9S", pond="KC")
    hears(ana, "Your turn!")
    ana.run("() => window.holdClips = false")
    ana.touch(5, 400)
    hears(ana, "Your turn! Tap a card.")
    ana.page.wait_for_function("() => contexts.map((each) => each.state) == 'closed,running'")
