//! The dialog that names the outside engine.

use std::path::PathBuf;

use bevy::prelude::{DetectChanges, Local, Res, ResMut, Result};
use fangyuan_engines::{Engine, Program, Protocol};
use fangyuan_rules::{Error, text};

use crate::base::{FilePicker, Job, Jobs, Settings, jobs};
use crate::ui::{Canvas, Entered, Icon, OpenDialog, speech, style};

/// The form's state. The program runs only when asked, and is saved only if it responds.
#[derive(Default)]
pub struct Form {
    command: String,
    is_ugi: bool,
    file_dialog: Option<Job<Option<PathBuf>>>,
    trial: Option<Job<Result<(Program, String), Error>>>,
    /// What the last program that was tried calls itself, or why it failed.
    verdict: Option<Result<String, Error>>,
}

pub fn show(
    mut canvas: Canvas,
    mut settings: ResMut<Settings>,
    (open, jobs): (Res<OpenDialog>, Res<Jobs>),
    picker: FilePicker,
    mut form: Local<Form>,
) -> Result {
    if open.is_changed() {
        let known = |program: &Program| Form {
            command: program.command.clone(),
            is_ugi: program.protocol == Protocol::Ugi,
            ..Form::default()
        };
        *form = settings.engine.as_ref().map(known).unwrap_or_default();
    }
    if let Some(Some(path)) = jobs::poll(&mut form.file_dialog).pop() {
        form.command = path.display().to_string();
    }
    if let Some(result) = jobs::poll(&mut form.trial).pop() {
        form.verdict = Some(result.map(|(program, name)| {
            settings.engine = Some(program);
            name
        }));
    }
    canvas.dialog(&text!("outside-engine"), 620.0, |ui, kit, _| {
        kit.paragraph(ui, kit.say(&text!("engine-about")));
        let field = ui.horizontal(|ui| {
            let field = kit.text_field(
                ui,
                &mut form.command,
                &text!("engine-command"),
                ui.available_width() - 130.0,
            );
            if kit
                .button(&text!("browse"))
                .icon(Icon::Folder)
                .small()
                .enabled(form.file_dialog.is_none())
                .pressed(ui)
            {
                form.file_dialog = Some(picker.pick_program());
            }
            field
        });
        kit.choice_field(
            ui,
            &text!("engine-protocol"),
            &mut form.is_ugi,
            [(false, text!("engine-uci")), (true, text!("engine-ugi"))],
        );
        ui.horizontal(|ui| {
            let is_ready = !form.command.trim().is_empty() && form.trial.is_none();
            if kit
                .button(&text!("engine-use"))
                .small()
                .primary(is_ready)
                .enabled(is_ready)
                .pressed(ui)
                || is_ready && field.inner.entered()
            {
                (form.trial, form.verdict) =
                    (Some(try_out(&form, settings.engine.as_ref(), &jobs)), None);
            }
            if kit
                .button(&text!("engine-forget"))
                .small()
                .enabled(settings.engine.is_some())
                .pressed(ui)
            {
                (settings.engine, *form) = Default::default();
            }
        });
        match &form.verdict {
            Some(Ok(name)) => {
                let text = kit.say(&text!("engine-ready", name = &**name));
                speech::announce(ui.ctx(), "engine", &text);
                kit.text(ui, text, style::sans(kit.sizes.body), kit.palette.teal);
            }
            Some(Err(error)) => kit.warning(ui, error.text()),
            None if form.trial.is_some() => kit.footnote(ui, kit.say(&text!("engine-trying"))),
            None => {}
        }
        let mut analyses = settings.engine_analyses;
        if settings.engine.is_some()
            && kit.switch_field(ui, &text!("engine-analyses"), &mut analyses)
        {
            settings.engine_analyses = analyses;
        }
    })
}

fn try_out(
    form: &Form,
    present: Option<&Program>,
    jobs: &Jobs,
) -> Job<Result<(Program, String), Error>> {
    let mut program =
        Program::new(if form.is_ugi { Protocol::Ugi } else { Protocol::Uci }, form.command.trim());
    // Engine options are edited in the settings file, and are kept only for the same command.
    if let Some(same) = present.filter(|present| present.command == program.command) {
        program.options.clone_from(&same.options);
    }
    jobs.start(move |sender| {
        let name = Engine::new(program.clone()).name(&sender.stop);
        name.transpose().map(|name| sender.send(name.map(|name| (program, name))));
    })
}
