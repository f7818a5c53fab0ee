//! Making sure that a failure is not the disk's, before we blame a solution for it.
//!
//! We look only after a failure: a run that passes has had all the space it needs.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Result;

use super::limits::{MIB, largest_file};
use super::room::Room;
use super::{Help, Runner, Solution};
use crate::judge::case::Case;

/// What any program may count on. A solution that fills the disk with more is at fault.
const SPARE_BYTES: u64 = MIB;

impl Runner {
    /// Fails unless `solution` has the space to answer `case`. We ask that of a new room,
    /// since the solution itself may have filled the disk from its own.
    pub(crate) fn ensure_space_to_answer(&self, solution: &Solution, case: &Case) -> Result<()> {
        let room = Room::new(&self.machine.tmpdir, &case.input)?;
        self.set_up(solution, case, Help::Given, &room)?;
        room.write("answer", &case.answer)?;
        self.ensure_space(&room, SPARE_BYTES)
    }

    /// Fails unless the compiler that has refused a file in `room` had the space to finish.
    /// A linker that fails leaves its input there, and the executable is as large again.
    pub(super) fn ensure_space_to_compile(&self, room: &Room) -> Result<()> {
        let left_behind = size_of_the_files_in(&room.folder)?;
        self.ensure_space(room, left_behind + SPARE_BYTES)
    }

    /// Writes that many `bytes`, since a figure of free space need not show a quota.
    fn ensure_space(&self, room: &Room, bytes: u64) -> Result<()> {
        // For a larger file, the kernel would end us.
        let bytes = bytes.min(largest_file());
        let obstacle = |error| room.obstacle(error);
        let mut file = (self.machine.temporary_file)(&room.folder).map_err(obstacle)?;
        io::copy(&mut io::repeat(1).take(bytes), &mut file).map_err(obstacle)?;
        Ok(())
    }
}

fn size_of_the_files_in(folder: &Path) -> Result<u64> {
    let mut size = 0;
    for entry in fs::read_dir(folder)? {
        size += entry?.metadata()?.len();
    }
    Ok(size)
}
