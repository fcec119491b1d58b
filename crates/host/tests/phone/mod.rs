//! A phone without a browser.

use std::net::{SocketAddr, TcpStream};

use fangyuan_host::Host;
use fangyuan_room::Room;
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

pub const CODE: &str = "ABC234";

pub fn host() -> Host {
    Host::start("127.0.0.1:0".parse().unwrap(), CODE.into(), Room::default(), || {}).unwrap()
}

pub struct Phone(pub WebSocket<TcpStream>);

impl Phone {
    pub fn open(address: SocketAddr, code: &str, origin: Option<&str>) -> Option<Self> {
        let mut request = format!("ws://{address}/{code}/socket").into_client_request().unwrap();
        request
            .headers_mut()
            .extend(origin.map(|it| (tungstenite::http::header::ORIGIN, it.parse().unwrap())));
        let (stream, config) = (
            TcpStream::connect(address).unwrap(),
            WebSocketConfig::default().read_buffer_size(4_096),
        );
        stream.set_nodelay(true).unwrap();
        Some(Self(tungstenite::client::client_with_config(request, stream, Some(config)).ok()?.0))
    }

    pub fn join(address: SocketAddr, code: &str) -> Self {
        let mut phone = Self::open(address, code, Some(&format!("http://{address}"))).unwrap();
        phone.send(&json!({"languages": ["en"]}));
        phone
    }

    pub fn send(&mut self, request: &Value) {
        self.0.send(Message::text(request.to_string())).unwrap();
    }

    /// The next page of which this is true, or none if the host hangs up first.
    pub fn page(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Option<Value> {
        loop {
            let page = serde_json::from_slice(&self.0.read().ok()?.into_data()).unwrap_or_default();
            if is_wanted(&page) {
                return Some(page);
            }
        }
    }
}
