use philos::{
    bots::Kind,
    pipe::{Request, Server},
};
use serde_json::{Value, json};

/// It changes nothing, and its reply tells the whole game.
const PROBE: &[u8] = b"{\"save\": true, \"since\": 0}";

/// Requests for `philos pipe`, one on each line.
pub fn pipe(input: &[u8]) {
    let requests = input.split(|&byte| byte == b'\n').flat_map(|line| [quick(line), PROBE.into()]);
    let replies = answers(&[PROBE.into()].into_iter().chain(requests).collect::<Vec<_>>());
    for (around, line) in replies.windows(3).step_by(2).zip(input.split(|&byte| byte == b'\n')) {
        let is_probed =
            Request::read(line).is_ok_and(|request| request.table.is_none() && !request.close);
        let [before, reply, after] = around else { unreachable!() };
        if reply.get("error").is_some() {
            assert_eq!(before, after, "{reply} has changed the game");
        } else if is_probed {
            assert_eq!((&reply["turn"], &reply["scores"]), (&after["turn"], &after["scores"]));
        }
    }

    let last = &replies[replies.len() - 1];
    if let Some(record) = last.get("record") {
        let loaded = answers(&[json!({ "load": record, "save": true }).to_string().into()]);
        assert_eq!((&loaded[0]["view"], &loaded[0]["record"]), (&last["view"], record));
    }
}

/// Each request gets one reply. One with an error has only its code besides, and perhaps its message.
fn answers(requests: &[Vec<u8>]) -> Vec<Value> {
    let mut server = Server::new(0.into());
    let replies: Vec<Value> =
        requests.iter().map(|line| server.answer_line(line).parse().unwrap()).collect();
    for reply in replies.iter().map(|reply| reply.as_object().unwrap()) {
        let others = reply.keys().filter(|key| *key != "message").count();
        let is_refusal = others == 2 && reply.contains_key("code");
        assert_eq!(reply.contains_key("error"), is_refusal, "{reply:?}");
    }
    replies
}

/// The request, with any search cut down to a few iterations, and without a hint, which is a search.
fn quick(line: &[u8]) -> Vec<u8> {
    let is_search = |name: &str| name.parse().is_ok_and(|kind: Kind| kind != Kind::Random);
    match serde_json::from_slice::<Value>(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line))
    {
        Ok(mut request)
            if request["bot"].as_str().is_some_and(is_search) || request["hint"].is_u64() =>
        {
            if request["bot"].as_str().is_some_and(is_search) {
                request["bot"] = "search:3".into();
            }
            request.as_object_mut().map(|fields| fields.remove("hint"));
            request.to_string().into()
        }
        _ => line.into(),
    }
}
